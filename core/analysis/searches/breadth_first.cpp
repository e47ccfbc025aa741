// The textbook queue search. One start is searched from; several share one search from the flags, along
// reversed leaps. It stops as soon as its last target is queued. A spread is the same search with every start
// in the queue and no target.
#include "analysis/tracer.hpp"

namespace tiaoma {

void search_by_queue(Tracer& tracer, int first) {
  // The entries are the queue.
  for (int head = first; head < tracer.entry_count() && !tracer.has_arrived(); ++head) {
    tracer.remove(head);
    tracer.begin_turn(head, head == first || tracer.entry(head).moves > tracer.entry(head - 1).moves);
    while (const auto landing = tracer.next_new_landing()) {
      tracer.add_landing(*landing);
      if (tracer.has_arrived()) return;
    }
  }
}

void trace_breadth_first(Tracer& tracer) {
  const bool is_shared = tracer.is_shared();
  for (const Point origin : is_shared ? tracer.goals() : tracer.starts())
    tracer.add_origin(origin, is_shared ? Direction::backward : Direction::forward);
  search_by_queue(tracer, 0);
}

}  // namespace tiaoma
