#include "judge/mistakes/faulty_flood.hpp"

#include <algorithm>

namespace tiaoma::judge {
namespace {

// In place of a distance, where a fill never lands.
constexpr int shut = no_route - 1;

bool is_wall(const Board& board, Point p) {
  return board.size().contains(p) && board.has_obstacle(p);
}

}  // namespace

FaultyFlood::FaultyFlood(const FaultyBoard& faulty, Size size, bool is_outside_free)
    : board_(faulty.board),
      size_(size),
      margin_(reach_of(board_.piece()) + 1),
      room_{size.rows + 2 * margin_, size.cols + 2 * margin_},
      steps_(room_.area(), shut) {
  const int beyond = is_outside_free ? 1 : 0;
  const Point first{std::max(faulty.first.row, 1 - beyond), std::max(faulty.first.col, 1 - beyond)};
  const Point last{std::min(faulty.last.row, size.rows + beyond),
                   std::min(faulty.last.col, size.cols + beyond)};
  for (Point p = first; p.row <= last.row; ++p.row) {
    for (p.col = first.col; p.col <= last.col; ++p.col)
      steps_[index_of(p)] = !faulty.lands_on_obstacles && is_wall(board_, p) ? shut : no_route;
  }
}

bool FaultyFlood::is_blocked(int from, const Leap& leap) const {
  return std::ranges::any_of(leap.blockers, [&](Point leg) {
    return is_wall(board_, room_.point_at(from) - Point{margin_, margin_} + leg);
  });
}

void FaultyFlood::mark(std::span<const Point> points) {
  for (const Point p : points) steps_[index_of(p)] = 0;
}

int FaultyFlood::fill(std::span<const Point> origins) {
  mark(origins);
  queue_.clear();
  for (const Point origin : origins) queue_.push_back(index_of(origin));
  std::int32_t* steps = steps_.data();
  const int cols = room_.cols;
  const std::span leaps = board_.piece().leaps;
  for (std::size_t head = 0; head < queue_.size(); ++head) {
    const int from = queue_[head];
    for (const Leap& leap : leaps) {
      const int to = from + leap.offset.row * cols + leap.offset.col;
      if (steps[to] != no_route || is_blocked(from, leap)) continue;
      steps[to] = steps[from] + 1;
      queue_.push_back(to);
    }
  }
  return static_cast<int>(queue_.size());
}

int FaultyFlood::marked() const {
  return static_cast<int>(std::ranges::count_if(steps_, [](int steps) { return steps >= 0; }));
}

Distances FaultyFlood::table() const {
  Distances table = Distances::unreached(size_);
  std::int32_t* entry = table.steps.data();
  for (int row = 1; row <= size_.rows; ++row) {
    for (const int steps : std::span(steps_).subspan(index_of({row, 1}), size_.cols))
      *entry++ = std::max(steps, no_route);
  }
  return table;
}

}  // namespace tiaoma::judge
