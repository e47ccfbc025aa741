#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <queue>
#include <vector>

#include "analysis/routes.hpp"
#include "model/move.hpp"

// A recorded search, from which the state and the event at any step can be read without a replay.
// tracer.hpp makes one. Its size follows the board's, however many steps there are.
//
// Links store steps, so their numbering can never change:
//   0                 numbers the origin, or both ends
//   a turn's first    takes a point in hand, or comes back to it
//   a turn's others   each try one leap of that point
//   last_step + 1     stops: the search has arrived, or has nothing left to try
//   each later step   follows one parent, route after route
namespace tiaoma {

// What holds the points that are waiting.
enum class Structure : std::uint8_t { queue, stack, two_queues, priority_queue };

// A point that the search has numbered. It gets another entry if a shorter way to it turns up.
struct Entry {
  std::int32_t point = 0;  // row-major
  std::int32_t moves = 0;
  std::int32_t found_at = 0;  // it waits from this step until left_at
  std::int32_t left_at = std::numeric_limits<std::int32_t>::max();
  std::int16_t estimate = 0;  // of the moves still needed
  Direction direction = Direction::forward;
  bool is_better = false;  // than an earlier entry of its point
};

// The steps for which one point stays in hand.
struct Turn {
  std::int32_t step = 0;
  std::int32_t entry = 0;
  std::uint8_t first_leap = 0;  // above 0 when the search comes back to a point
  bool opens_layer = false;
};

struct Trace {
  Structure structure = Structure::queue;
  std::vector<Entry> entries;
  std::vector<Turn> turns;
  int last_step = 0;
  std::vector<Route> routes;  // for each start that was searched for
  int meeting = 0;            // with two queues, the index in the route at which they met

  // Whether several starts share one search from the goal.
  [[nodiscard]] bool is_shared() const { return routes.size() > 1; }
};

// An entry as a priority queue sees it, which takes the least first.
struct Waiting {
  std::int32_t total = 0;  // moves and estimate
  std::int32_t estimate = 0;
  std::int32_t point = 0;

  static Waiting of(const Entry& entry) {
    return {entry.moves + entry.estimate, entry.estimate, entry.point};
  }
  friend auto operator<=>(const Waiting&, const Waiting&) = default;
};

using PriorityQueue = std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>>;

// The index in the piece's leaps of the one that is tried n-th, from 0.
int traced_leap_index(const Board& board, const Trace& trace, int n);

// That leap, from the entry's point or, backward, to it. An obstacle on the far end is onto_obstacle.
Move traced_leap(const Board& board, const Trace& trace, const Entry& entry, int n);

// The index of the turn that holds a step from 1 to last_step.
int turn_at(const Trace& trace, int step);

// The step that follows the last parent.
int final_step(const Trace& trace);

// The step that first numbers a point, or no_route.
int step_finding(const Board& board, const Trace& trace, Point point);

// The points whose leaps were tried, in order.
std::vector<Point> expanded_points(const Board& board, const Trace& trace);

enum class Event : std::uint8_t {
  begin,
  take,
  back,
  // What can come of a leap.
  off_board,
  hobbled,
  onto_obstacle,
  seen,
  queued,
  better,
  met,
  // After the search itself.
  found,
  exhausted,
  follow,
};

std::string_view name_of(Event event);

struct TriedLeap {
  Move move;
  Event event = Event::seen;
  int estimate = 0;  // of a far end that it numbered
  // On a legal leap tried backward: an obstacle that would hobble the same leap made the other way.
  std::optional<Point> spared_by;
};

// Some of a route's points, by their indices. A route can be too long to copy at each step.
struct RoutePart {
  std::int32_t first = 0;
  std::int32_t past_last = 0;
};

// The state of a traced search after one of its steps.
struct Moment {
  // The bits of `states`.
  static constexpr std::uint8_t waits = 1;
  static constexpr std::uint8_t in_second_queue = 2;

  int step = 0;
  Event event = Event::begin;
  int expanded = 0;
  int farthest = 0;                 // the most moves that the whole search gives to a point
  std::vector<std::int32_t> moves;  // row-major, or no_route
  std::vector<std::uint8_t> states;
  std::vector<Waiting> waiting;  // a queue from its front, and a stack from its bottom
  std::vector<Waiting> second_queue;

  std::optional<Entry> current;  // in hand; none before and after the search itself
  std::vector<TriedLeap> tried;  // in this turn
  int leap = 0;                  // the index in the piece of the latest of them
  bool has_tried_all = false;
  bool ends_layer = false;

  std::vector<RoutePart> route_parts;  // of each route, what the parents have given so far
  Route followed;                      // a point and its parent, at the step that follows it
};

// A step past the final one gives that one. `board` is the one that was traced.
Moment moment_at(const Board& board, const Trace& trace, int step);

// Point and layer strides stop at the end of a turn, and of a layer of turns.
enum class Stride : std::uint8_t { leap, point, layer };

int step_after(const Trace& trace, int step, Stride stride);
int step_before(const Trace& trace, int step, Stride stride);

}  // namespace tiaoma
