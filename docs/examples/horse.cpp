// The hobbled horse: the fewest moves from a start to a goal, on a board with obstacles.
// An obstacle can stop a leap one way and not the other, so the search must begin at the start.
#include <cstdio>
#include <cstring>
#include <queue>

constexpr int max_side = 100;
constexpr int leaps[8][2] = {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}};

struct Point {
  int row, col;
};

int rows, cols;
bool obstacle[max_side + 2][max_side + 2];
int steps[max_side + 2][max_side + 2];  // -1 until the search gets there

bool on_board(Point p) {
  return p.row >= 1 && p.row <= rows && p.col >= 1 && p.col <= cols;
}

int fewest_moves(Point start, Point goal) {
  std::memset(steps, -1, sizeof steps);
  steps[start.row][start.col] = 0;
  std::queue<Point> queue;
  queue.push(start);
  while (!queue.empty()) {
    const Point at = queue.front();
    queue.pop();
    if (at.row == goal.row && at.col == goal.col) return steps[at.row][at.col];
    for (const auto& leap : leaps) {
      const Point to = {at.row + leap[0], at.col + leap[1]};
      if (!on_board(to) || steps[to.row][to.col] != -1) continue;
      // Division rounds toward zero, so half the leap is one point along its long side: the leg.
      const Point leg = {at.row + leap[0] / 2, at.col + leap[1] / 2};
      if (obstacle[leg.row][leg.col]) continue;
      if (obstacle[to.row][to.col]) continue;
      steps[to.row][to.col] = steps[at.row][at.col] + 1;
      queue.push(to);
    }
  }
  return -1;
}

int read_number() {
  int number = 0;
  return std::scanf("%d", &number) == 1 ? number : 0;
}

Point read_point() {
  const int row = read_number();
  return {row, read_number()};
}

int main() {
  for (int cases = read_number(); cases > 0; --cases) {
    rows = read_number();
    cols = read_number();
    const Point start = read_point();
    const Point goal = read_point();
    std::memset(obstacle, 0, sizeof obstacle);
    for (int count = read_number(); count > 0; --count) {
      const Point p = read_point();
      obstacle[p.row][p.col] = true;
    }
    const int moves = fewest_moves(start, goal);
    if (moves == -1) {
      std::puts("can not reach!");
    } else {
      std::printf("%d\n", moves);
    }
  }
}
