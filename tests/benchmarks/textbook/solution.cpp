class Solution {
public:
    int minMovesToCapture(vector<string>& board, vector<vector<int>>& directions) {
        int rows = board.size(), cols = board[0].size();
        queue<array<int, 3>> frontier;
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++)
                if (board[r][c] == 'S') frontier.push({r, c, 0});
        for (; !frontier.empty(); frontier.pop()) {
            auto [row, col, moves] = frontier.front();
            for (auto& step : directions) {
                int r = row + step[0], c = col + step[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (board[r][c] == 'K') return moves + 1;
                if (board[r][c] != '.') continue;
                board[r][c] = '#';
                frontier.push({r, c, moves + 1});
            }
        }
        return -1;
    }
};
