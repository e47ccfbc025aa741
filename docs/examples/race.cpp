// The race: how many moves does each of two pieces need to reach (1,1) on a Go board?
// Every leap can be made backwards too, so one search from the goal answers both.
#include <cstdio>
#include <cstring>
#include <queue>

constexpr int side = 100;       // 一本通 1330 goes this far, and 洛谷 P1747 to 20
constexpr int leap_count = 12;  // the horse's eight, then the elephant's four
constexpr int leaps[12][2] = {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2},
                              {2, -1},  {2, 1},  {-2, -2}, {-2, 2}, {2, -2}, {2, 2}};

struct Point {
  int row, col;
};

int steps[side + 2][side + 2];  // -1 until the search gets there

bool on_board(Point p) {
  return p.row >= 1 && p.row <= side && p.col >= 1 && p.col <= side;
}

void search_from(Point origin) {
  std::memset(steps, -1, sizeof steps);
  steps[origin.row][origin.col] = 0;
  std::queue<Point> queue;
  queue.push(origin);
  while (!queue.empty()) {
    const Point at = queue.front();
    queue.pop();
    for (int i = 0; i < leap_count; ++i) {
      const Point to = {at.row + leaps[i][0], at.col + leaps[i][1]};
      if (!on_board(to) || steps[to.row][to.col] != -1) continue;
      steps[to.row][to.col] = steps[at.row][at.col] + 1;
      queue.push(to);
    }
  }
}

int main() {
  search_from({1, 1});
  Point piece;
  while (std::scanf("%d %d", &piece.row, &piece.col) == 2) std::printf("%d\n", steps[piece.row][piece.col]);
}
