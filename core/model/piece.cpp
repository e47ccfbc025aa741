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

const Atom* atom_for(Point offset, std::span<const Atom> atoms) {
  const int longer = std::max(std::abs(offset.row), std::abs(offset.col));
  const int shorter = std::min(std::abs(offset.row), std::abs(offset.col));
  for (const Atom& atom : atoms) {
    if (atom.longer == longer && atom.shorter == shorter) return &atom;
  }
  return nullptr;
}

}  // namespace

Result<Piece> make_piece(std::string name, std::span<const Atom> atoms) {
  int reach = 0;
  for (const Atom& atom : atoms) reach = std::max(reach, atom.longer);
  if (reach > limits::leap_length) return fail("limit.leap-length", {limits::leap_length});

  Piece piece{.name = std::move(name)};
  for (int row = -reach; row <= reach; ++row) {
    for (int col = -reach; col <= reach; ++col) {
      const Atom* atom = atom_for({row, col}, atoms);
      if (atom == nullptr) continue;
      if (piece.leaps.size() == limits::leaps) return fail("limit.leaps", {limits::leaps});
      piece.leaps.push_back({.offset = {row, col}});
      if (atom->blockable) piece.leaps.back().blockers = points_passed({row, col});
    }
  }
  return piece;
}

}  // namespace tiaoma
