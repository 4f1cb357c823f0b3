class Solution {
    public int minMovesToCapture(String[] board, int[][] directions) {
        int rows = board.length, cols = board[0].length();
        boolean[][] seen = new boolean[rows][cols];
        Queue<int[]> frontier = new ArrayDeque<>();
        for (int row = 0; row < rows; row++) {
            int col = board[row].indexOf('S');
            if (col >= 0) frontier.add(new int[] {row, col, 0});
        }
        while (!frontier.isEmpty()) {
            int[] at = frontier.remove();
            if (board[at[0]].charAt(at[1]) == 'K') return at[2];
            for (int[] step : directions) {
                int row = at[0] + step[0], col = at[1] + step[1];
                if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
                if (seen[row][col] || board[row].charAt(col) == '#') continue;
                seen[row][col] = true;
                frontier.add(new int[] {row, col, at[2] + 1});
            }
        }
        return -1;
    }
}
