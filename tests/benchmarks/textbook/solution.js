var minMovesToCapture = function (board, directions) {
    const unseen = board.map(row => [...row].map(mark => mark !== "#" && mark !== "S"));
    const top = board.findIndex(row => row.includes("S"));
    const frontier = [[top, board[top].indexOf("S"), 0]];
    for (const [row, col, moves] of frontier) {
        if (board[row][col] === "K") return moves;
        for (const [dr, dc] of directions) {
            if (unseen[row + dr]?.[col + dc]) {
                unseen[row + dr][col + dc] = false;
                frontier.push([row + dr, col + dc, moves + 1]);
            }
        }
    }
    return -1;
};
