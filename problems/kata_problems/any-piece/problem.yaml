format: 1
title: Any piece at all
level: 3
track: The chess ladder
function: min_moves
arguments: [board, moves]
complexity: O(squares + moves) time, with at most one call of moves per square.
question: >-
  How would you return the route itself? And what would you change if some
  moves cost more than others?
model_answer: >-
  Record for each square the one that it was reached from, follow those links back from K, and
  reverse the list. With unequal costs, replace the queue by a heap ordered by total cost, and
  count a square as settled only when it leaves the heap. That is Dijkstra's search.
hints:
  - Which lines of a breadth-first search depend on how the piece moves?
  - >-
    Think of a graph. The squares are its nodes, and moves(row, col) lists the
    one-way edges that leave a node.
  - >-
    moves has already dealt with blockers and the edges of the board. You need
    the board only to find S and K.
  - >-
    Search breadth first from S. For each square that leaves the queue, call
    moves once, then mark and queue each new destination with one move more.
    Return the count at K, or -1 when the queue is empty.
limits:
  small_size: 900
  small_seconds: 1
  large_seconds: 2
  load_seconds: 3
  memory_mb: 256
  sweep_cases: 500
bounds:
  side: 40
sweep: true
cases:
  - name: a king walks round the wall
    example: true
    piece: king
    board: |
      S...
      .##.
      ...K
    expected: 4
  - name: a rook slides round it
    example: true
    piece: rook
    board: |
      S...
      .##.
      ...K
    expected: 2
  - name: a knight jumps over a wall
    example: true
    piece: knight
    board: |
      S#.
      ##K
    expected: 1
  - name: one way only
    example: true
    piece: stepper
    board: |
      KS
    directions: [[0, 1]]
    expected: -1

  # Steppers and leapers.
  - name: king next door
    piece: king
    board: |
      K
      S
    expected: 1
  - name: king from the middle
    piece: king
    board: |
      ......
      .K....
      ......
      ....S.
      ......
      ......
    expected: 3
  - name: king boxed in
    piece: king
    board: |
      K#.
      ###
      .#S
    expected: -1
  - name: wazir goes away first
    piece: wazir
    board: |
      .....
      .###.
      ..S#K
      .###.
      ..#..
    expected: 10
  - name: wazir in one row
    piece: wazir
    board: |
      K...S
    expected: 4
  - name: ferz between blockers
    piece: ferz
    board: |
      .#K
      #.#
      S#.
    expected: 2
  - name: ferz on the wrong colour
    piece: ferz
    board: |
      S...
      ....
      ...K
    expected: -1
  - name: knight cannot reach the centre
    piece: knight
    board: |
      S..
      .K.
      ...
    expected: -1
  - name: knight next to the king
    piece: knight
    board: |
      ....
      .SK.
      ....
      ....
    expected: 3
  - name: knight out of a corner
    piece: knight
    board: |
      ...S
      ..K.
      ....
      ....
    expected: 4
  - name: knight with no move
    piece: knight
    board: |
      S
      .
      K
    expected: -1
  - name: camel in one leap
    piece: camel
    board: |
      S###
      ###K
    expected: 1
  - name: camel on a wide board
    piece: camel
    board: |
      S.K....
      .......
      .......
      .......
      .......
    expected: 2
  - name: zebra next to the king
    piece: zebra
    board: |
      ......
      ......
      ..S...
      ..K...
      ......
      ......
      ......
    expected: 5

  # Riders: a long move costs no more than a short one.
  - name: rook in one column
    piece: rook
    board: |
      K
      .
      .
      .
      S
    expected: 1
  - name: rook cannot jump
    piece: rook
    board: |
      S.#.K
    expected: -1
  - name: rook takes the long way
    piece: rook
    board: |
      .S.##
      .#..#
      .##.K
      .###.
      .....
    expected: 4
  - name: bishop along two rows
    piece: bishop
    board: |
      S......
      .....K.
    expected: 5
  - name: queen across reached squares
    piece: queen
    board: |
      K..
      .#.
      #.S
    expected: 2
  - name: nightrider in one ride
    piece: nightrider
    board: |
      S....
      .....
      ....K
    expected: 1
  - name: nightrider stopped half way
    piece: nightrider
    board: |
      S....
      ..#..
      ....K
      .....
    expected: 4

  # Moves that cannot be taken back.
  - name: horse with no way back
    piece: xiangqi-horse
    board: |
      .#...
      #SK#.
      #.#..
      .....
    expected: 3
  - name: horse with only a way back
    piece: xiangqi-horse
    board: |
      .#..K
      #..#.
      .....
      ..S..
    expected: -1
  - name: horse with a shorter way back
    piece: xiangqi-horse
    board: |
      ...##
      .....
      .#...
      .S.K.
    expected: 6
  - name: grasshopper over one hurdle
    piece: grasshopper
    board: |
      S..#K
    expected: 1
  - name: grasshopper with no hurdle
    piece: grasshopper
    board: |
      S..
      ...
      ..K
    expected: -1
  - name: grasshopper with no way back
    piece: grasshopper
    board: |
      ...S.
      .#K..
      #..##
      #....
    expected: 4
  - name: grasshopper with a shorter way back
    piece: grasshopper
    board: |
      ..#SK
      .#.#.
      ...#.
      ...#.
    expected: 5
  - name: stepper that only goes down
    piece: stepper
    board: |
      ..S..
      .....
      .....
      ...K.
    directions: [[1, -1], [1, 0], [1, 1]]
    expected: 3
  - name: stepper takes three steps to go left
    piece: stepper
    board: |
      .....
      .KS..
      .....
    directions: [[0, 1], [1, -1], [-1, -1]]
    expected: 3
  - name: stepper with uneven strides
    piece: stepper
    board: |
      ..SK....
    directions: [[0, 3], [0, -2]]
    expected: 2
  - name: slider overshoots and comes back
    piece: slider
    board: |
      S....
      .....
      .K...
    directions: [[0, 1], [1, -1]]
    expected: 2

  # Random boards.
  - name: random wazir
    piece: wazir
    generate: {name: scatter, seed: 3, rows: 7, cols: 13, percent: 25}
    expected: 18
  - name: random knight
    piece: knight
    generate: {name: scatter, seed: 2, rows: 14, cols: 8, percent: 30}
    expected: 8
  - name: random bishop
    piece: bishop
    generate: {name: scatter, seed: 2, rows: 15, cols: 7, percent: 15}
    expected: 3
  - name: random queen
    piece: queen
    generate: {name: scatter, seed: 6, rows: 14, cols: 17, percent: 40}
    expected: 8
  - name: random nightrider
    piece: nightrider
    generate: {name: scatter, seed: 1, rows: 12, cols: 15, percent: 35}
    expected: 4
  - name: random horse
    piece: xiangqi-horse
    generate: {name: scatter, seed: 1, rows: 13, cols: 13, percent: 15}
    expected: 10
  - name: random grasshopper
    piece: grasshopper
    generate: {name: random, seed: 2, rows: 14, cols: 14, percent: 30}
    expected: 6
  - name: random slider
    piece: slider
    generate: {name: random, seed: 5, rows: 12, cols: 12, percent: 15}
    directions: [[-1, 0], [1, 1], [0, -1]]
    expected: 2
  - name: medium and open
    piece: wazir
    generate: {name: scatter, rows: 24, cols: 24}
    expected: 46

  # The largest boards.
  - name: large and tall
    piece: zebra
    generate: {name: scatter, seed: 1, rows: 40, cols: 25, percent: 15, start: [39, 0], target: [0, 24]}
    expected: 15
  - name: large and wide
    piece: xiangqi-horse
    generate: {name: scatter, seed: 2, rows: 25, cols: 40, percent: 10, start: [0, 39], target: [24, 0]}
    expected: 23
  - name: large and open
    piece: knight
    generate: {name: scatter, rows: 40, cols: 40}
    expected: 26
  - name: large and walled off
    piece: rook
    generate: {name: walled, rows: 40, cols: 40}
    expected: -1
  - name: every slide of a queen
    piece: queen
    generate: {name: walled, rows: 40, cols: 40}
    expected: -1
  - name: large corridor
    piece: wazir
    generate: {name: corridor, rows: 40, cols: 40}
    expected: 819
  - name: large staircase
    piece: wazir
    generate: {name: staircase, rows: 40, cols: 40}
    expected: 1014
  - name: a long list of moves, up and left
    piece: queen
    generate: {name: scatter, rows: 40, cols: 40, start: [20, 20], target: [0, 0]}
    expected: 1
  - name: a long list of moves, down and right
    piece: queen
    generate: {name: scatter, rows: 40, cols: 40, start: [20, 20], target: [39, 39]}
    expected: 1
  - name: every square in turn
    piece: stepper
    directions: [[0, 1], [1, -39]]
    generate: {name: scatter, rows: 40, cols: 40}
    expected: 1599
  - name: every square in turn, with many ways back
    piece: stepper
    directions:
      [[0, -1], [-1, 39], [0, 1], [0, 2], [0, 3], [0, 4], [0, 5], [1, -2], [1, -1], [1, 0], [1, 1],
       [1, 2], [2, -2], [2, -1], [2, 0], [2, 1], [2, 2], [3, -2], [3, -1], [3, 0], [3, 1], [3, 2],
       [4, -2], [4, -1], [4, 0], [4, 1], [4, 2], [5, -2], [5, -1], [5, 0], [5, 1], [5, 2]]
    generate: {name: scatter, rows: 40, cols: 40, start: [39, 39], target: [0, 0]}
    expected: 1599
