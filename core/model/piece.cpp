#include "model/piece.hpp"

#include <algorithm>
#include <cstdlib>

#include "model/limits.hpp"

namespace tiaoma {
namespace {

int sign(int value) {
  return value < 0 ? -1 : static_cast<int>(value > 0);
}

// Straight along the long side until the rest is a diagonal, then along that diagonal.
Point step_toward(Point rest) {
  const int rows = std::abs(rest.row);
  const int cols = std::abs(rest.col);
  return {rows >= cols ? sign(rest.row) : 0, cols >= rows ? sign(rest.col) : 0};
}

std::vector<Point> points_passed(Point offset) {
  std::vector<Point> passed;
  for (Point at = step_toward(offset); at != offset; at = at + step_toward(offset - at)) passed.push_back(at);
  return passed;
}

}  // namespace

Atom atom_of(Point offset) {
  const int rows = std::abs(offset.row);
  const int cols = std::abs(offset.col);
  return {std::max(rows, cols), std::min(rows, cols)};
}

int reach_of(const Piece& piece) {
  int reach = 0;
  for (const Leap& leap : piece.leaps) reach = std::max(reach, atom_of(leap.offset).longer);
  return reach;
}

Result<> add_leap(std::vector<Leap>& leaps, Point offset, bool blockable) {
  if (atom_of(offset).longer > limits::leap_length) return fail("limit.leap-length", {limits::leap_length});
  if (const auto same = std::ranges::find(leaps, offset, &Leap::offset); same != leaps.end()) {
    if (!blockable) same->blockers.clear();
    return {};
  }
  if (leaps.size() == limits::leaps) return fail("limit.leaps", {limits::leaps});
  leaps.push_back({.offset = offset});
  if (blockable) leaps.back().blockers = points_passed(offset);
  for (std::size_t i = leaps.size() - 1; i > 0 && offset < leaps[i - 1].offset; --i) {
    std::swap(leaps[i - 1], leaps[i]);
  }
  return {};
}

Result<> add_atom(std::vector<Leap>& leaps, Atom atom) {
  for (const int row : {-atom.longer, -atom.shorter, atom.shorter, atom.longer}) {
    const int cols = std::abs(row) == atom.longer ? atom.shorter : atom.longer;
    for (const int col : {-cols, cols}) {
      if (auto added = add_leap(leaps, {row, col}, atom.blockable); !added) return added;
    }
  }
  return {};
}

}  // namespace tiaoma
