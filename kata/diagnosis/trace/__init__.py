"""Runs a copy of the candidate's code that reports what it does, and finds the step at fault.

instrument   the copy, and the places in it that report
records      what one run reported
reading      which of the reported numbers are the squares, and so the search that the code made
blame        the first step of that search that caused the wrong answer
"""
