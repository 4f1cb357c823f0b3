from solution import Solution

print(Solution().walkLine([input()]))
