format: 1
title: The shortest roll
level: 33
track: Long moves, and costs
matches: "LeetCode 505: The Maze II"
kind: path
piece: ball-by-distance
function: shortest_distance
arguments: [board, source, target]
spelling:
  names: {board: maze, source: start, target: destination}
  board: integers
  symbols: {open: 0, wall: 1}
rules: {different_ends: true}
complexity: O(rows x cols x (rows + cols)) time or better, and O(rows x cols) memory.
question: Every cost is a small whole number. Can you do without the heap?
model_answer: >-
  Yes. Let a state be a square and the direction in which the ball is rolling. A step goes one
  square on, and may turn only where the way ahead is blocked. Every step then costs 1, so a
  plain breadth-first search over four states for each square takes O(rows x cols).
hints:
  - Is the route with the fewest rolls always the one that covers the fewest squares?
  - >-
    The nodes are the squares where the ball rests, and each edge costs the length of its roll.
    Which search copes with unequal costs?
  - >-
    The first route to reach a square may not be the shortest. When can you be sure of a
    square's distance?
  - >-
    Use Dijkstra's search. Take the nearest resting square from a heap, and return its distance
    if it is the destination. Otherwise roll in all four directions, and push each stop whose
    distance that improves. Return -1 when the heap is empty.
limits: {small_size: 400, small_seconds: 0.75, large_seconds: 0.75, load_seconds: 3, memory_mb: 256}
bounds: {side: 100}
sweep: true
cases:
  - name: three rolls
    example: true
    maze: |
      ...#
      #...
      ..#.
    start: [0, 0]
    destination: [2, 3]
    expected: 5
  - name: more rolls, but fewer squares
    example: true
    maze: |
      .......
      .#####.
      ..####.
      #..###.
      ##.....
    start: [0, 0]
    destination: [4, 2]
    expected: 6
  - name: rolling over it
    example: true
    maze: |
      ....
      .##.
      ....
    start: [0, 0]
    destination: [2, 2]
    expected: -1

  # Each direction.
  - name: right
    maze: |
      ..
    start: [0, 0]
    destination: [0, 1]
    expected: 1
  - name: left
    maze: |
      ...
    start: [0, 2]
    destination: [0, 0]
    expected: 2
  - name: down
    maze: |
      .
      .
      .
      .
    start: [0, 0]
    destination: [3, 0]
    expected: 3
  - name: up
    maze: |
      .
      .
      .
      .
      .
    start: [4, 0]
    destination: [0, 0]
    expected: 4

  # Where a ball stops.
  - name: before a wall
    maze: |
      ....#.
    start: [0, 1]
    destination: [0, 3]
    expected: 2
  - name: not in the middle of a row
    maze: |
      ...
    start: [0, 0]
    destination: [0, 1]
    expected: -1
  - name: not in the middle of a column
    maze: |
      .
      .
      .
    start: [2, 0]
    destination: [1, 0]
    expected: -1
  - name: not beyond a wall
    maze: |
      ..#.
    start: [0, 0]
    destination: [0, 3]
    expected: -1
  - name: not round the top edge
    maze: |
      .
      #
      .
    start: [0, 0]
    destination: [2, 0]
    expected: -1
  - name: not along a diagonal
    maze: |
      .#
      #.
    start: [0, 0]
    destination: [1, 1]
    expected: -1
  - name: no turn on the way
    maze: |
      ...
      #.#
    start: [0, 0]
    destination: [1, 1]
    expected: -1
  - name: the way back is another matter
    maze: |
      ...
      #.#
    start: [1, 1]
    destination: [0, 0]
    expected: 2
  - name: over it one way, and stopping the other
    maze: |
      ..#
      ...
      .#.
    start: [0, 0]
    destination: [1, 1]
    expected: 2
  - name: stopping where it once rolled by
    maze: |
      ...
      #..
    start: [0, 0]
    destination: [0, 1]
    expected: 5
  - name: across its own track
    maze: |
      ##..#
      ##..#
      ....#
      ##.##
      ##.##
    start: [2, 0]
    destination: [4, 2]
    expected: 10
  - name: back over the start
    maze: |
      #...
      ..##
    start: [0, 2]
    destination: [1, 0]
    expected: 3

  # The first roll onto a square is not the end of its shortest route.
  - name: the nearer corner is the longer way
    maze: |
      ......
      .#....
      ......
    start: [2, 1]
    destination: [0, 5]
    expected: 6
  - name: the same, turned round
    maze: |
      ...
      ...
      ...
      ...
      .#.
      ...
    start: [4, 0]
    destination: [0, 2]
    expected: 6

  # Random mazes.
  - name: random 5 by 9
    generate: {name: random, seed: 21, rows: 5, cols: 9, percent: 20}
    expected: 15
  - name: random 11 by 7
    generate: {name: random, seed: 1, rows: 11, cols: 7, percent: 25}
    expected: 27
  - name: random 8 by 12
    generate: {name: random, seed: 7, rows: 8, cols: 12, percent: 15}
    expected: 30
  - name: random 14 by 14 with no way
    generate: {name: random, seed: 1, rows: 14, cols: 14, percent: 20}
    expected: -1
  - name: random 15 by 15
    generate: {name: random, seed: 22, rows: 15, cols: 15, percent: 20}
    expected: 32
  - name: random 20 by 18
    generate: {name: random, seed: 4, rows: 20, cols: 18, percent: 25}
    expected: 78
  - name: random 20 by 20
    generate: {name: random, seed: 40, rows: 20, cols: 20, percent: 15}
    expected: 45
  - name: random 30 by 40
    generate: {name: random, seed: 26, rows: 30, cols: 40, percent: 20}
    expected: 90
  # The ball crosses its own track so often that rows x cols is too small for infinity.
  - name: further than the maze has squares
    maze: |
      0100110001110000
      0000000000010001
      0000000000000000
      1000000000000100
      0000000000001100
      0000000000000100
      0010100000000000
      0000000000000000
      1000010000000001
      0100000000000000
      0000000000000000
      0000000000000001
      0000000010000000
      0010000100000001
      0000100000100000
      0010000000001000
    start: [0, 0]
    destination: [0, 7]
    expected: 295
  - name: a small maze
    generate: {name: maze, seed: 2, rows: 13, cols: 13, gaps: 6}
    expected: 76

  # The largest mazes.
  - name: large and open
    generate: {name: scatter, rows: 100, cols: 100}
    expected: 198
  - name: large and scattered
    generate: {name: scatter, seed: 5, rows: 100, cols: 100, percent: 20}
    expected: 240
  - name: large and walled off
    generate: {name: walled, seed: 1, rows: 100, cols: 100, percent: 22}
    expected: -1
  - name: large with long rolls
    generate: {name: scatter, seed: 1, rows: 100, cols: 80, percent: 5}
    expected: 178
  - name: large corridor
    generate: {name: corridor, rows: 99, cols: 100}
    expected: 5048
  - name: large staircase
    generate: {name: staircase, rows: 100, cols: 100, fence: true}
    expected: 6273

  # Small inputs that each catch a mistake which all the rest let through.
  - name: small and awkward 1
    maze: |
      0 0 0
      0 0 1
      1 0 0
    start: [0, 2]
    destination: [0, 1]
    expected: 5
