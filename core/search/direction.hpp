#pragma once

#include <cstdint>

#include "model/piece.hpp"

namespace tiaoma {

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
