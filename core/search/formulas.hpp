#pragma once

#include <algorithm>
#include <cstdlib>

#include "search/family.hpp"

// The fewest moves across an empty board without edges; docs/formulas.md explains them. They are in a header
// because the guided search asks at every leap, in 32 bits, while open_board.hpp needs 64.
namespace tiaoma::formulas {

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

}  // namespace tiaoma::formulas
