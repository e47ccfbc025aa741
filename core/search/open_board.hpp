#pragma once

#include <cstdint>

#include "model/piece.hpp"
#include "model/problem.hpp"

// Fewest moves on an empty board without far edges, in constant time. docs/formulas.md explains them.
namespace tiaoma {

// On a board with no edge at all. It refuses offsets past limits::open_offset, and pieces of
// Family::other.
Result<std::int64_t> open_steps(const Piece& piece, std::int64_t d_row, std::int64_t d_col);

// On a quarter plane, from its corner. The offsets must be from 0 to limits::open_offset.
std::int64_t knight_steps_from_corner(std::int64_t d_row, std::int64_t d_col);

}  // namespace tiaoma
