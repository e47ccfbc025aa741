// Backtracking for a tour: a depth-first search that unmarks each point that it backs out of. The plain one
// takes landings in the order of the leaps. Warnsdorff's rule first counts the exits of them all, and takes
// the fewest first. A layer is one dive, with the retreat that follows it.
#include <algorithm>

#include "analysis/tracer.hpp"
#include "model/limits.hpp"

namespace tiaoma {
namespace {

// One call of the recursive function that a textbook has. A tour is too deep for real recursion.
struct TourCall {
  int entry = 0;
  int next_leap = 0;
  int next_rank = 0;
};

// Each of these gives the entry of the next landing of the point in hand, or none at a dead end.
using TourStep = int (*)(Tracer&, TourCall&);

int land_by_leap_order(Tracer& tracer, TourCall& /*call*/) {
  const auto landing = tracer.next_new_landing();
  return landing ? tracer.add_landing(*landing) : Tracer::none;
}

int land_by_fewest_exits(Tracer& tracer, TourCall& call) {
  // Every leap is looked at before one is chosen.
  while (tracer.next_landing()) {
  }
  const Size size = tracer.board().size();
  // Coming back restores every mark, so the ranking is the same each time.
  const std::vector<Waiting> landings =
      ranked_landings(tracer.board(), tracer.latest_entries(), size.point_at(tracer.entry(call.entry).point));
  if (call.next_rank == std::ssize(landings)) return Tracer::none;
  const Waiting landing = landings[call.next_rank++];
  return tracer.choose_landing(size.point_at(landing.point), landing.estimate);
}

bool leaps_to_start(Tracer& tracer) {
  while (const auto landing = tracer.next_landing()) {
    if (*landing == tracer.starts().front()) return true;
  }
  return false;
}

// A round number, which leaves even the largest board room for a whole tour.
int most_tries(Size size) {
  return limits::traced_tries + size.area() / 1000 * 1000;
}

void backtrack(Tracer& tracer, TourStep land) {
  const auto points = std::ranges::count(tracer.board().mask(), 0);
  int tries_left = most_tries(tracer.board().size());
  tracer.add_origin(tracer.starts().front(), Direction::forward);
  std::vector<TourCall> calls{{}};
  for (bool was_retreating = false; !calls.empty();) {
    TourCall& call = calls.back();
    const bool is_full = std::ssize(calls) == points;
    const bool is_new = call.next_leap == 0;
    if (is_full && !tracer.is_closed()) return tracer.end_route_at(call.entry);
    if (is_new && tries_left-- == 0) return tracer.stop();
    tracer.begin_turn(call.entry, was_retreating && is_new, call.next_leap);
    was_retreating = !is_new;
    if (is_full && leaps_to_start(tracer)) return tracer.end_route_at(call.entry);
    if (const int next = land(tracer, call); next != Tracer::none) {
      call.next_leap = tracer.leaps_tried();
      calls.push_back({next});
    } else {
      tracer.unmark(call.entry);
      calls.pop_back();
    }
  }
}

}  // namespace

void trace_backtracking(Tracer& tracer) {
  backtrack(tracer, land_by_leap_order);
}

void trace_warnsdorff(Tracer& tracer) {
  backtrack(tracer, land_by_fewest_exits);
}

}  // namespace tiaoma
