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

}  // namespace tiaoma
