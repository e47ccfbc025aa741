#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "model/piece.hpp"
#include "model/problem.hpp"

// Fewest moves on an empty board without far edges, in constant time. docs/teaching.md explains them.
namespace tiaoma {

// The pieces made of all eight (1,2) leaps, with none or all four of the (2,2) leaps. They have formulas on
// the open board, and no leap of theirs passes more than one point.
enum class Family : std::uint8_t { other, knight, knight_and_elephant };

// Judged by the leaps alone: neither the name nor what blocks them matters.
Family family_of(const Piece& piece);

// In the header because the guided search asks at every leap, in 32 bits, while open_steps needs 64.
namespace formulas {

// In both, longer >= shorter >= 0.
template <class Int>
constexpr Int knight(Int longer, Int shorter) {
  if (longer <= 2) {
    if (longer == 1 && shorter == 0) return 3;
    if (shorter == 2) return 4;
  }
  // A leap gains at most 2 along one axis and 3 along both, and always changes the colour of the square.
  const Int sum = longer + shorter;
  const Int least = std::max((longer + 1) / 2, (sum + 2) / 3);
  return least + (least + sum) % 2;
}

template <class Int>
constexpr Int knight_and_elephant(Int longer, Int shorter) {
  if (longer <= 3) {
    if (longer == 1 || (longer == 2 && shorter == 0)) return 2;
    if (longer == 3 && shorter == 2) return 3;
  }
  return (longer + 1) / 2;
}

// Not for Family::other.
template <class Int>
constexpr Int steps(Family family, Int d_row, Int d_col) {
  using Unsigned = std::make_unsigned_t<Int>;
  const Unsigned rows = std::abs(d_row);
  const Unsigned cols = std::abs(d_col);
  const Unsigned longer = std::max(rows, cols);
  const Unsigned shorter = std::min(rows, cols);
  return static_cast<Int>(family == Family::knight ? knight(longer, shorter)
                                                   : knight_and_elephant(longer, shorter));
}

}  // namespace formulas

// On a board with no edge at all. It refuses offsets past limits::open_offset, and pieces of
// Family::other.
Result<std::int64_t> open_steps(const Piece& piece, std::int64_t d_row, std::int64_t d_col);

// On a quarter plane, from its corner. The offsets must be from 0 to limits::open_offset.
std::int64_t knight_steps_from_corner(std::int64_t d_row, std::int64_t d_col);

}  // namespace tiaoma
