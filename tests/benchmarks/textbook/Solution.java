class Solution {
    public int minMovesToCapture(String[] board, int[][] directions) {
        int rows = board.length, cols = board[0].length();
        boolean[][] seen = new boolean[rows][cols];
        Queue<int[]> frontier = new ArrayDeque<>();
        for (int r = 0; r < rows; r++) {
            int c = board[r].indexOf('S');
            if (c >= 0) {
                seen[r][c] = true;
                frontier.add(new int[] {r, c, 0});
            }
        }
        while (!frontier.isEmpty()) {
            int[] at = frontier.remove();
            if (board[at[0]].charAt(at[1]) == 'K') return at[2];
            for (int[] step : directions) {
                int r = at[0] + step[0], c = at[1] + step[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (seen[r][c] || board[r].charAt(c) == '#') continue;
                seen[r][c] = true;
                frontier.add(new int[] {r, c, at[2] + 1});
            }
        }
        return -1;
    }
}
