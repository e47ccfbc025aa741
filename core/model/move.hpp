#pragma once

#include <cstdint>
#include <string_view>

#include "model/board.hpp"

namespace tiaoma {

// Of several faults, a leap gets the first in this order.
enum class Verdict : std::uint8_t { legal, off_board, from_obstacle, hobbled, onto_obstacle };

struct Move {
  Point to;
  Verdict verdict = Verdict::legal;
  Point blocker;  // set when hobbled
};

// The rule of movement. `from` must be on the board.
Move try_leap(const Board& board, Point from, const Leap& leap);

// The leap that ends on `to`, seen from there: the move's `to` is where the leap starts, and an obstacle on
// that point is onto_obstacle.
Move try_leap_backward(const Board& board, Point to, const Leap& leap);

// Whether this leap, made from wherever it must start, legally ends on `to`.
bool can_arrive(const Board& board, Point to, const Leap& leap);

std::string_view name_of(Verdict verdict);

// A backward search finds the points that lead to its origin.
enum class Direction : std::uint8_t { forward, backward };

// Where a search goes by this leap, as an offset from the point that it stands on.
constexpr Point landing_of(const Leap& leap, Direction direction) {
  return direction == Direction::forward ? leap.offset : Point{} - leap.offset;
}

// The same for one of the leap's blockers. Backward, the search stands on the leap's far end.
constexpr Point blocker_of(const Leap& leap, Point blocker, Direction direction) {
  return direction == Direction::forward ? blocker : blocker - leap.offset;
}

}  // namespace tiaoma
