#include "search/lattice.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace tiaoma {
namespace {

bool is_multiple(int value, int unit) {
  return unit == 0 ? value == 0 : value % unit == 0;
}

}  // namespace

// Euclid's algorithm on the rows, with the columns carried along.
Lattice::Lattice(const Piece& piece) {
  for (const Leap& leap : piece.leaps) {
    Point rest = leap.offset;
    least_ = {std::min(least_.row, rest.row), std::min(least_.col, rest.col)};
    most_ = {std::max(most_.row, rest.row), std::max(most_.col, rest.col)};
    while (rest.row != 0) {
      const int times = slanted_.row / rest.row;
      slanted_ = std::exchange(rest, slanted_ - Point{times * rest.row, times * rest.col});
    }
    cols_ = std::gcd(cols_, rest.col);
    if (cols_ != 0) slanted_.col %= cols_;
  }
}

bool Lattice::contains(Point offset) const {
  if (!is_multiple(offset.row, slanted_.row)) return false;
  const int times = slanted_.row == 0 ? 0 : offset.row / slanted_.row;
  return is_multiple(offset.col - times * slanted_.col, cols_);
}

bool Lattice::is_backward(Point offset) const {
  return (offset.row < 0 ? least_.row == 0 : offset.row > 0 && most_.row == 0) ||
         (offset.col < 0 ? least_.col == 0 : offset.col > 0 && most_.col == 0);
}

Point colouring_of(const Piece& piece) {
  for (const Point weights : {Point{1, 1}, Point{1, 0}, Point{0, 1}}) {
    const auto changes = [&](const Leap& leap) {
      return (weights.row * leap.offset.row + weights.col * leap.offset.col) % 2 != 0;
    };
    if (std::ranges::all_of(piece.leaps, changes)) return weights;
  }
  return {};
}

}  // namespace tiaoma
