#include "analysis/parents.hpp"

namespace tiaoma {

// The fast searches move whole layers at once, and never know which point found which.
std::vector<std::int32_t> find_parents(const Board& board, std::span<const Point> origins,
                                       Direction direction) {
  const Size size = board.size();
  std::vector<std::int32_t> parents(size.area(), no_parent);
  std::vector<std::uint8_t> is_seen = mask_of(origins, size);
  std::vector<Point> queue(origins.begin(), origins.end());
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const Point at = queue[head];
    for (const Leap& leap : board.piece().leaps) {
      const Point to = at + landing_of(leap, direction);
      if (!size.contains(to) || is_seen[size.index_of(to)] != 0) continue;
      const Move move =
          direction == Direction::forward ? try_leap(board, at, leap) : try_leap_backward(board, at, leap);
      if (move.verdict != Verdict::legal) continue;
      is_seen[size.index_of(to)] = 1;
      parents[size.index_of(to)] = size.index_of(at);
      queue.push_back(to);
    }
  }
  return parents;
}

std::vector<std::int32_t> parents_at(Size size, const Trace& trace, int step) {
  std::vector<std::int32_t> parents(size.area(), no_parent);
  for (const Entry& entry : trace.entries) {
    if (entry.found_at <= step && entry.moves > 0)
      parents[entry.point] = trace.entries[trace.turns[turn_at(trace, entry.found_at)].entry].point;
  }
  return parents;
}

}  // namespace tiaoma
