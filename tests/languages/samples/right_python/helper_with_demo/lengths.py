def last_column(row):
    return len(row) - 1


print(last_column(input("row? ")))
