// The beginner's depth-first search: it goes on from each new point at once, never unmarks a point, and stops
// on reaching the goal. A layer is one dive, with the retreat that follows it.
#include "analysis/tracer.hpp"

namespace tiaoma {

void trace_depth_first(Tracer& tracer) {
  tracer.add_origin(tracer.starts().front(), Direction::forward);
  // A route can pass every point, which is too deep for recursion. Each call is its entry and its next leap.
  std::vector<std::pair<int, int>> calls{{0, 0}};
  bool was_retreating = false;
  while (!calls.empty() && tracer.entry_at(tracer.goal()) == Tracer::none) {
    const auto [entry, first_leap] = calls.back();
    tracer.begin_turn(entry, was_retreating && first_leap == 0, first_leap);
    was_retreating = first_leap > 0;
    auto landing = tracer.next_landing();
    while (landing && tracer.entry_at(*landing) != Tracer::none) landing = tracer.next_landing();
    if (landing) {
      calls.back().second = tracer.leaps_tried();
      calls.emplace_back(tracer.add_landing(*landing), 0);
    } else {
      tracer.remove(entry);
      calls.pop_back();
    }
  }
}

}  // namespace tiaoma
