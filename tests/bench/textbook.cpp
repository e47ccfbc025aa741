// The baseline: breadth-first search as a course teaches it, with std::queue, a table of leaps and bounds
// checks. It stops as soon as it finds the goal. It shares no code with the core.
#include <cstdint>
#include <queue>
#include <utility>
#include <vector>

namespace {

struct Leap {
  int row;
  int col;
  int leg_row;
  int leg_col;
};

int rows = 0;
int cols = 0;
std::vector<std::uint8_t> obstacles;
std::vector<Leap> forward_leaps;
std::vector<Leap> backward_leaps;
std::vector<int> distances;
std::vector<int> other_starts;  // free points, for the next search only

// A goal of -1 searches the whole board.
template <bool Blockable>
int search(const std::vector<Leap>& leaps, int start, int goal) {
  distances.assign(obstacles.size(), -1);
  if (obstacles[start] != 0) return -1;
  distances[start] = 0;
  if (start == goal) return 0;
  std::queue<std::pair<int, int>> queue;
  queue.emplace(start / cols, start % cols);
  for (const int other : std::exchange(other_starts, {})) {
    distances[other] = 0;
    queue.emplace(other / cols, other % cols);
  }
  while (!queue.empty()) {
    const auto [row, col] = queue.front();
    queue.pop();
    for (const Leap& leap : leaps) {
      const int to_row = row + leap.row;
      const int to_col = col + leap.col;
      if (to_row < 0 || to_row >= rows || to_col < 0 || to_col >= cols) continue;
      const int to = to_row * cols + to_col;
      if (distances[to] != -1 || obstacles[to] != 0) continue;
      if (Blockable && obstacles[(row + leap.leg_row) * cols + col + leap.leg_col] != 0) continue;
      distances[to] = distances[row * cols + col] + 1;
      if (to == goal) return distances[to];
      queue.emplace(to_row, to_col);
    }
  }
  return -1;
}

}  // namespace

extern "C" {

// Returns where to put the obstacle mask.
std::uint8_t* set_size(int new_rows, int new_cols) {
  rows = new_rows;
  cols = new_cols;
  obstacles.assign(static_cast<std::size_t>(rows) * cols, 0);
  forward_leaps.clear();
  backward_leaps.clear();
  return obstacles.data();
}

void add_leap(int row, int col, int leg_row, int leg_col) {
  forward_leaps.push_back({row, col, leg_row, leg_col});
  backward_leaps.push_back({-row, -col, leg_row - row, leg_col - col});
}

void add_start(int start) {
  other_starts.push_back(start);
}

int run(int start, int goal, bool backward, bool blockable) {
  const std::vector<Leap>& leaps = backward ? backward_leaps : forward_leaps;
  return blockable ? search<true>(leaps, start, goal) : search<false>(leaps, start, goal);
}

// The point before `at` on a shortest route of the last forward search, which must have reached it.
int previous(int at, bool blockable) {
  for (const Leap& leap : backward_leaps) {
    const int row = at / cols + leap.row;
    const int col = at % cols + leap.col;
    if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
    if (blockable && obstacles[at + leap.leg_row * cols + leap.leg_col] != 0) continue;
    if (distances[row * cols + col] == distances[at] - 1) return row * cols + col;
  }
  return -1;
}

const int* last_distances() {
  return distances.data();
}
}
