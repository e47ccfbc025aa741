#include "analysis/routes.hpp"

#include <bit>
#include <cstdlib>

#include "model/move.hpp"

namespace tiaoma {

Routes::Routes(const Board& board, std::shared_ptr<const PartDistances> to_goal, Point start,
               std::span<const Point> goals)
    : board_(board),
      to_goal_(std::move(to_goal)),
      start_(start),
      goal_(goals.size() == 1 ? goals.front() : start) {
  // With no line to keep to, the first route goes by row and column, and ends on one of the nearest goals.
  if (goals.size() > 1 && length() != no_route) goal_ = first().back();
}

// Counting calls this for up to a million points and 64 leaps, so its loop keeps to plain numbers.
LeapSet Routes::leaps_toward_goal(Point at) const {
  const auto [rows, cols] = to_goal_->table.size;
  const std::int32_t* table = to_goal_->table.steps.data();
  const auto [row, col] = at - to_goal_->shift - Point{1, 1};
  const int wanted = table[row * cols + col] - 1;
  if (wanted < 0) return 0;
  LeapSet found = 0;
  const std::span leaps = board_.piece().leaps;
  for (std::size_t i = 0; i < leaps.size(); ++i) {
    const Leap& leap = leaps[i];
    const int to_row = row + leap.offset.row;
    const int to_col = col + leap.offset.col;
    if (to_row < 0 || to_row >= rows || to_col < 0 || to_col >= cols) continue;
    const int to = to_row * cols + to_col;
    // Both ends have distances and so are free: only a blocker can still be in the way.
    if (table[to] == wanted &&
        (leap.blockers.empty() || try_leap(board_, at, leap).verdict == Verdict::legal))
      found |= LeapSet{1} << i;
  }
  return found;
}

std::span<const int> Routes::next_indices(Point at, IndexRoom& room) const {
  const int here = to_goal_->index_of(at);
  const int cols = to_goal_->table.size.cols;
  const Leap* leaps = board_.piece().leaps.data();
  int* next = room.data();
  for (LeapSet left = leaps_toward_goal(at); left != 0; left &= left - 1) {
    const Point offset = leaps[std::countr_zero(left)].offset;
    *next++ = here + offset.row * cols + offset.col;
  }
  return {room.data(), next};
}

void Routes::next_points(Point at, std::vector<Point>& next) const {
  const Point line = goal_ - start_;
  const auto stray = [&](Point p) {
    return std::abs((p.row - start_.row) * line.col - (p.col - start_.col) * line.row);
  };
  next.clear();
  IndexRoom room;
  for (const int index : next_indices(at, room)) {
    const Point to = to_goal_->point_at(index);
    // Leaps come in row and column order, so a stable insertion settles the ties.
    next.push_back(to);
    for (std::size_t i = next.size() - 1; i > 0 && stray(next[i - 1]) > stray(to); --i) {
      std::swap(next[i - 1], next[i]);
    }
  }
}

Route Routes::first() const {
  if (length() == no_route) return {};
  Route route{start_};
  std::vector<Point> next;
  while (to_goal_->at(route.back()) > 0) {
    next_points(route.back(), next);
    route.push_back(next.front());
  }
  return route;
}

std::vector<std::vector<Point>> Routes::layers() const {
  std::vector<std::vector<Point>> layers(length() + 1);
  if (layers.empty()) return layers;
  std::vector<std::uint8_t> seen = empty_mask(to_goal_->table.size);
  IndexRoom room;
  layers.back().push_back(start_);
  for (int left = length(); left > 0; --left) {
    for (const Point at : layers[left]) {
      for (const int to : next_indices(at, room)) {
        if (seen[to] == 0) layers[left - 1].push_back(to_goal_->point_at(to));
        seen[to] = 1;
      }
    }
  }
  return layers;
}

std::vector<LeapsFrom> Routes::all_leaps() const {
  std::vector<LeapsFrom> all;
  for (const auto& layer : layers()) {
    for (const Point at : layer) {
      if (const LeapSet leaps = leaps_toward_goal(at); leaps != 0) all.push_back({at, leaps});
    }
  }
  return all;
}

}  // namespace tiaoma
