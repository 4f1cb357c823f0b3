def has_path(maze, start, destination):
    stops = [list(start)]
    i = 0
    while i < len(stops):
        for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            r, c = stops[i]
            while 0 <= r + dr < len(maze) and 0 <= c + dc < len(maze[0]) and not maze[r + dr][c + dc]:
                r += dr
                c += dc
            if [r, c] not in stops:
                stops.append([r, c])
        i += 1
    return list(destination) in stops
