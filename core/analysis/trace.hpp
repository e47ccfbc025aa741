#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "analysis/routes.hpp"
#include "model/move.hpp"

namespace tiaoma {

// A recording of the textbook queue search, from which the state at any step can be read without a replay.
// It takes three numbers a point, however many steps there are.
//
// Links store steps, so their numbering can never change. For a piece with L leaps:
//   0                 queues the origin
//   i(L+1) + 1        takes point i, counted from 0, off the queue
//   i(L+1) + 1 + k    tries leap k of that point, counted from 1
//   last_step + 1     stops: the last target has just been queued, or the queue is empty
//   each later step   follows one parent, route after route
struct Trace {
  std::vector<std::int32_t> order;      // the indexes of the points, as they were queued
  std::vector<std::int32_t> queued_at;  // row-major: the step that queued the point, or no_route
  std::vector<std::int32_t> moves;      // row-major: its distance from the origin, or no_route
  int last_step = 0;
  std::vector<Route> parents;  // for each start: from its target back to the origin; empty if not reached
};

// One start is searched from. Several share one search from the goal, along reversed leaps.
constexpr Direction direction_for(std::size_t starts) {
  return starts == 1 ? Direction::forward : Direction::backward;
}

Trace trace_search(const Board& board, std::span<const Point> starts, Point goal);

// Leap `k`, from 0, of the free point that the search stands on. In both directions the far ends come in
// (dRow, dCol) order, and an obstacle on the far end is onto_obstacle.
Move traced_leap(const Board& board, Point at, int k, Direction direction);

// The step that follows the last parent.
int final_step(const Trace& trace);

struct TriedLeap {
  Move move;
  bool is_new = false;  // it queued its far end; any other legal leap met a point seen already
};

// The state of a traced search after one of its steps.
struct Moment {
  int step = 0;
  int taken = 0;  // the queue is Trace::order from `taken` up to `seen`
  int seen = 0;
  std::optional<Point> current;  // whose leaps are being tried; none before and after the search itself
  std::vector<TriedLeap> tried;
  bool has_tried_all = false;
  std::vector<std::int32_t> followed;  // for each start: how many parents have been followed
};

// A step past the final one gives that one. `board` is the one that was traced, here and below.
Moment moment_at(const Board& board, const Trace& trace, int step);

// Point and layer strides stop where a point or a layer has had all its leaps tried.
enum class Stride : std::uint8_t { leap, point, layer };

int step_after(const Board& board, const Trace& trace, int step, Stride stride);
int step_before(const Board& board, const Trace& trace, int step, Stride stride);

}  // namespace tiaoma
