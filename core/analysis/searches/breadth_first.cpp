// The textbook queue search. One start is searched from; several share one search from the goal, along
// reversed leaps. It stops as soon as its last target is queued.
#include <algorithm>

#include "analysis/tracer.hpp"

namespace tiaoma {

void trace_breadth_first(Tracer& tracer) {
  const Point goal = tracer.goal();
  const bool is_shared = tracer.starts().size() > 1;
  const std::span<const Point> targets = is_shared ? tracer.starts() : std::span(&goal, 1);
  const auto is_seen = [&](Point p) { return tracer.entry_at(p) != Tracer::none; };
  tracer.add_origin(is_shared ? goal : tracer.starts().front(),
                    is_shared ? Direction::backward : Direction::forward);
  bool is_done = std::ranges::all_of(targets, is_seen);
  // The entries are the queue.
  for (int head = 0; head < tracer.entry_count() && !is_done; ++head) {
    tracer.remove(head);
    tracer.begin_turn(head, head == 0 || tracer.entry(head).moves > tracer.entry(head - 1).moves);
    while (const auto landing = tracer.next_landing()) {
      if (is_seen(*landing)) continue;
      tracer.add_landing(*landing);
      is_done = std::ranges::all_of(targets, is_seen);
      if (is_done) break;
    }
  }
}

}  // namespace tiaoma
