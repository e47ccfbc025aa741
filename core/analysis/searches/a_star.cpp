// A*, for any piece. A layer is the points with one sum of moves and estimate.
//
// No leap changes the estimate by more than 1, so a point that is taken has its fewest moves. The estimate is
// at least 1 everywhere but on the goal, so the first leap that reaches the goal ends a shortest route.
#include <algorithm>
#include <cstdlib>

#include "analysis/tracer.hpp"

namespace tiaoma {
namespace {

int rows_plus_cols(Point offset) {
  return std::abs(offset.row) + std::abs(offset.col);
}

// The moves needed if every leap gained as much as the best: along one axis, and along both together.
class Estimate {
 public:
  Estimate(const Piece& piece, Point goal) : goal_(goal), reach_(reach_of(piece)) {
    for (const Leap& leap : piece.leaps) span_ = std::max(span_, rows_plus_cols(leap.offset));
  }

  int operator()(Point p) const {
    const Point rest = goal_ - p;
    return std::max((atom_of(rest).longer + reach_ - 1) / reach_, (rows_plus_cols(rest) + span_ - 1) / span_);
  }

 private:
  Point goal_;
  int reach_;
  int span_ = 1;
};

}  // namespace

void trace_a_star(Tracer& tracer) {
  const Estimate estimate(tracer.board().piece(), tracer.goal());
  const Point start = tracer.starts().front();
  tracer.add_origin(start, Direction::forward, estimate(start));
  if (start == tracer.goal()) return;
  PriorityQueue queue;
  queue.push(Waiting::of(tracer.entry(0)));
  for (int layer = 0; !queue.empty();) {
    const Waiting next = queue.top();
    queue.pop();
    const int index = tracer.entry_at(tracer.board().size().point_at(next.point));
    const int moves = tracer.entry(index).moves;
    // A shorter way to it was queued since.
    if (moves + next.estimate < next.total) continue;
    tracer.remove(index);
    tracer.begin_turn(index, next.total > layer);
    layer = next.total;
    while (const auto landing = tracer.next_landing()) {
      const int known = tracer.entry_at(*landing);
      if (known != Tracer::none && tracer.entry(known).moves <= moves + 1) continue;
      queue.push(Waiting::of(tracer.entry(tracer.add_landing(*landing, estimate(*landing)))));
      if (*landing == tracer.goal()) return;
    }
  }
}

}  // namespace tiaoma
