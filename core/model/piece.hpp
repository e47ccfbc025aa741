#pragma once

#include <string>
#include <vector>

#include "model/point.hpp"
#include "model/problem.hpp"

namespace tiaoma {

// One way to move. Both members are offsets from the point that the piece leaves.
struct Leap {
  Point offset;
  std::vector<Point> blockers;  // nearest first
};

// A leap with all its turns and mirror images. longer >= shorter >= 0, and longer > 0.
struct Atom {
  int longer = 0;
  int shorter = 0;
  bool blockable = false;
};

// Any set of leaps, but never none. A leap's opposite and its mirror images need not be among them.
struct Piece {
  std::string name;
  std::vector<Leap> leaps;  // in (dRow, dCol) order, which links to a traced search rely on
};

// The unblockable atom that has this leap.
Atom atom_of(Point offset);

// The most rows or columns that any leap crosses.
int reach_of(const Piece& piece);

// Both keep `leaps` in order and within the limits. Of two leaps with one offset the unblockable one stays.
// The offset must not be (0,0).
Result<> add_leap(std::vector<Leap>& leaps, Point offset, bool blockable);
Result<> add_atom(std::vector<Leap>& leaps, Atom atom);

}  // namespace tiaoma
