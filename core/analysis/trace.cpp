#include "analysis/trace.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace tiaoma {
namespace {

int leaps_in(const Route& route) {
  return std::max(0, static_cast<int>(route.size()) - 1);
}

// The last step of the turn before this one, which may be one past the last.
int step_before_turn(const Trace& trace, int turn) {
  return turn < std::ssize(trace.turns) ? trace.turns[turn].step - 1 : trace.last_step;
}

bool stops_before(const Trace& trace, int turn, Stride stride) {
  return stride == Stride::point || turn == 0 || turn == std::ssize(trace.turns) ||
         trace.turns[turn].opens_layer;
}

void read_entries(Moment& moment, const Trace& trace) {
  PriorityQueue by_priority;
  for (const Entry& entry : trace.entries) {
    moment.farthest = std::max(moment.farthest, entry.moves);
    if (entry.found_at > moment.step) continue;
    const bool is_second = trace.structure == Structure::two_queues && entry.direction == Direction::backward;
    const bool waits = moment.step < entry.left_at;
    moment.moves[entry.point] = entry.moves;
    moment.states[entry.point] = (waits ? Moment::waits : 0) | (is_second ? Moment::in_second_queue : 0);
    if (!waits) continue;
    const Waiting waiting = Waiting::of(entry);
    if (trace.structure == Structure::priority_queue) {
      by_priority.push(waiting);
    } else {
      (is_second ? moment.second_queue : moment.waiting).push_back(waiting);
    }
  }
  for (; !by_priority.empty(); by_priority.pop()) moment.waiting.push_back(by_priority.top());
}

TriedLeap leap_tried_at(const Board& board, const Trace& trace, const Entry& from, int n, int step) {
  TriedLeap tried{traced_leap(board, trace, from, n)};
  if (const Verdict verdict = tried.move.verdict; verdict != Verdict::legal) {
    tried.event = verdict == Verdict::off_board ? Event::off_board
                  : verdict == Verdict::hobbled ? Event::hobbled
                                                : Event::onto_obstacle;
    return tried;
  }
  const auto entry = std::ranges::lower_bound(trace.entries, step, {}, &Entry::found_at);
  if (entry != trace.entries.end() && entry->found_at == step) {
    tried.event = entry->is_better ? Event::better : Event::queued;
    tried.estimate = entry->estimate;
  } else if (step == trace.last_step && trace.structure == Structure::two_queues &&
             !trace.routes[0].empty()) {
    tried.event = Event::met;
  }
  if (from.direction == Direction::forward) return tried;
  for (const Point blocker : board.piece().leaps[traced_leap_index(board, trace, n)].blockers) {
    const Point mirrored = board.size().point_at(from.point) - blocker;
    if (board.has_obstacle(mirrored)) tried.spared_by = mirrored;
  }
  return tried;
}

void read_turn(Moment& moment, const Board& board, const Trace& trace) {
  const int index = turn_at(trace, moment.step);
  const Turn& turn = trace.turns[index];
  const Entry& current = trace.entries[turn.entry];
  moment.current = current;
  moment.event = turn.first_leap == 0 ? Event::take : Event::back;
  for (int step = turn.step + 1, n = turn.first_leap; step <= moment.step; ++step, ++n) {
    moment.tried.push_back(leap_tried_at(board, trace, current, n, step));
    moment.event = moment.tried.back().event;
    moment.leap = traced_leap_index(board, trace, n);
    moment.has_tried_all = n + 1 == std::ssize(board.piece().leaps);
  }
  moment.ends_layer =
      moment.has_tried_all && moment.step < trace.last_step && trace.turns[index + 1].opens_layer;
}

// Parents are followed from where the search arrived: first toward the start, and then toward the goal.
void read_routes(Moment& moment, const Trace& trace) {
  moment.event = std::ranges::any_of(trace.routes, &Route::empty) ? Event::exhausted : Event::found;
  int left = moment.step - trace.last_step - 1;
  for (const Route& route : trace.routes) {
    const int leaps = leaps_in(route);
    const int count = std::clamp(left, 0, leaps);
    left -= leaps;
    RoutePart& part = moment.route_parts.emplace_back();
    if (count == 0) continue;
    const int arrival = trace.structure == Structure::two_queues ? trace.meeting
                        : trace.is_shared()                      ? 0
                                                                 : leaps;
    part.first = std::max(0, arrival - count);
    part.past_last = part.first + count + 1;
    const auto first = route.begin() + part.first;
    moment.followed = count <= arrival ? Route{first[1], first[0]} : Route{first[count - 1], first[count]};
    moment.event = Event::follow;
  }
}

}  // namespace

int traced_leap_index(const Board& board, const Trace& trace, int n) {
  // A shared search meets its far ends in (dRow, dCol) order too, and they are the leaps negated.
  return trace.is_shared() ? static_cast<int>(board.piece().leaps.size()) - 1 - n : n;
}

Move traced_leap(const Board& board, const Trace& trace, const Entry& entry, int n) {
  const Leap& leap = board.piece().leaps[traced_leap_index(board, trace, n)];
  const Point at = board.size().point_at(entry.point);
  return entry.direction == Direction::forward ? try_leap(board, at, leap)
                                               : try_leap_backward(board, at, leap);
}

int turn_at(const Trace& trace, int step) {
  return static_cast<int>(std::ranges::upper_bound(trace.turns, step, {}, &Turn::step) -
                          trace.turns.begin()) -
         1;
}

int final_step(const Trace& trace) {
  int step = trace.last_step + 1;
  for (const Route& route : trace.routes) step += leaps_in(route);
  return step;
}

int step_finding(const Board& board, const Trace& trace, Point point) {
  const auto entry = std::ranges::find(trace.entries, board.size().index_of(point), &Entry::point);
  return entry == trace.entries.end() ? no_route : entry->found_at;
}

std::vector<Point> expanded_points(const Board& board, const Trace& trace) {
  std::vector<Point> points;
  for (const Turn& turn : trace.turns) {
    if (turn.first_leap == 0) points.push_back(board.size().point_at(trace.entries[turn.entry].point));
  }
  return points;
}

std::string_view name_of(Event event) {
  static constexpr std::array names{"begin",         "take",      "back",   "off-board", "hobbled",
                                    "onto-obstacle", "seen",      "queued", "better",    "met",
                                    "found",         "exhausted", "follow"};
  return names[std::to_underlying(event)];
}

Moment moment_at(const Board& board, const Trace& trace, int step) {
  Moment moment{.step = std::min(step, final_step(trace)), .states = empty_mask(board.size())};
  moment.moves.assign(board.size().area(), no_route);
  read_entries(moment, trace);
  for (const Turn& turn : trace.turns) moment.expanded += turn.step <= step && turn.first_leap == 0 ? 1 : 0;
  if (step > trace.last_step) {
    read_routes(moment, trace);
  } else if (step > 0) {
    read_turn(moment, board, trace);
  }
  return moment;
}

int step_after(const Trace& trace, int step, Stride stride) {
  if (step > trace.last_step && stride == Stride::layer) return final_step(trace);
  if (step >= trace.last_step || stride == Stride::leap) return std::min(step + 1, final_step(trace));
  int turn = turn_at(trace, step + 1) + 1;
  while (!stops_before(trace, turn, stride)) ++turn;
  return step_before_turn(trace, turn);
}

int step_before(const Trace& trace, int step, Stride stride) {
  if (step > trace.last_step + 1 && stride == Stride::layer) return trace.last_step + 1;
  if (step > trace.last_step || step == 0 || stride == Stride::leap) return std::max(0, step - 1);
  int turn = turn_at(trace, step);
  while (!stops_before(trace, turn, stride)) --turn;
  return step_before_turn(trace, turn);
}

}  // namespace tiaoma
