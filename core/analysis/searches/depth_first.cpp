// The beginner's depth-first search: it goes on from each new point at once, never unmarks a point, and stops
// on reaching a flag. A layer is one dive, with the retreat that follows it.
#include "analysis/tracer.hpp"

namespace tiaoma {

void search_by_stack(Tracer& tracer, int first) {
  // A route can pass every point, which is too deep for recursion. Each call is its entry and its next leap.
  std::vector<std::pair<int, int>> calls{{first, 0}};
  bool was_retreating = true;  // so that the first dive opens a layer too
  while (!calls.empty() && !tracer.has_arrived()) {
    const auto [entry, first_leap] = calls.back();
    tracer.begin_turn(entry, was_retreating && first_leap == 0, first_leap);
    was_retreating = first_leap > 0;
    if (const auto landing = tracer.next_new_landing()) {
      calls.back().second = tracer.leaps_tried();
      calls.emplace_back(tracer.add_landing(*landing), 0);
    } else {
      tracer.remove(entry);
      calls.pop_back();
    }
  }
}

void trace_depth_first(Tracer& tracer) {
  tracer.add_origin(tracer.starts().front(), Direction::forward);
  search_by_stack(tracer, 0);
}

}  // namespace tiaoma
