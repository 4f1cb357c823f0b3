var minMovesToCapture = function (board, directions) {
  const start = board.findIndex((row) => row.includes("S"));
  const seen = board.map((row) => new Array(row.length).fill(false));
  const frontier = [[start, board[start].indexOf("S"), 0]];
  for (const [fromRow, fromCol, moves] of frontier) {
    if (board[fromRow][fromCol] === "K") return moves;
    for (const [down, across] of directions) {
      const row = fromRow + down, col = fromCol + across;
      if ((board[row]?.[col] ?? "#") === "#" || seen[row][col]) continue;
      seen[row][col] = true;
      frontier.push([row, col, moves + 1]);
    }
  }
  return -1;
};
