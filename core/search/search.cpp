#include "search/search.hpp"

#include "model/move.hpp"

namespace tiaoma {
namespace {

Distances flood(const Board& board, Point origin, bool reversed) {
  const Size size = board.size();
  Distances found{size, std::vector<std::int32_t>(size.area(), no_route)};
  if (board.has_obstacle(origin)) return found;
  found.steps[size.index_of(origin)] = 0;
  std::vector<Point> queue{origin};
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const Point at = queue[head];
    for (const Leap& leap : board.piece().leaps) {
      const bool legal =
          reversed ? can_arrive(board, at, leap) : try_leap(board, at, leap).verdict == Verdict::legal;
      const Point next = reversed ? at - leap.offset : at + leap.offset;
      if (!legal || found.at(next) != no_route) continue;
      found.steps[size.index_of(next)] = found.at(at) + 1;
      queue.push_back(next);
    }
  }
  return found;
}

}  // namespace

int Search::steps(Point from, Point to) {
  return distances_from(from).at(to);
}

Distances Search::distances_from(Point start) {
  return flood(board_, start, false);
}

Distances Search::distances_to(Point goal) {
  return flood(board_, goal, true);
}

}  // namespace tiaoma
