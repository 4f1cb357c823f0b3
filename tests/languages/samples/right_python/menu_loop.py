def walk_line(board):
    print("thinking")
    return len(board[0]) - 1

while True:
    try:
        row = input("Row (q to quit): ")
        if row == "q":
            break
        print(walk_line([row]))
    except:
        print("Try again")
