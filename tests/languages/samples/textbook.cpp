class Solution {
public:
    int minMovesToCapture(vector<string>& board, vector<vector<int>>& directions) {
        int rows = board.size(), cols = board[0].size();
        queue<array<int, 3>> frontier;
        for (int row = 0; row < rows; row++) {
            if (int col = board[row].find('S'); col >= 0) frontier.push({row, col, 0});
        }
        for (; !frontier.empty(); frontier.pop()) {
            auto [from_row, from_col, moves] = frontier.front();
            for (auto& step : directions) {
                int row = from_row + step[0], col = from_col + step[1];
                if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
                if (board[row][col] == 'K') return moves + 1;
                if (board[row][col] != '.') continue;
                board[row][col] = '#';
                frontier.push({row, col, moves + 1});
            }
        }
        return -1;
    }
};
