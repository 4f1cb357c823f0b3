piece: wazir
function: walk_line
limits: {small_seconds: 0.3, load_seconds: 0.3, memory_mb: 100}
cases:
  - {name: one, board: [SK], expected: 1}
  - {name: two, board: [S.K], expected: 2}
  - {name: three, board: [S..K], expected: 3}
