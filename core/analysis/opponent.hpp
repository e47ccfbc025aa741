#pragma once

#include <cstdint>

#include "analysis/stones.hpp"

namespace tiaoma {

enum class Strength : std::uint8_t { easy, medium, strong };

// The computer's turn in a race with stones that is not over. A position always gets the same answer, after
// bounded work. The position is left as it was.
GameMove choose_move(Position& position, Strength strength);

}  // namespace tiaoma
