#pragma once

#include <span>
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

struct Piece {
  std::string name;
  std::vector<Leap> leaps;  // in (dRow, dCol) order, which links to a traced search rely on
};

// The atoms must differ from each other. notation/piece_text.hpp makes them from a name.
Result<Piece> make_piece(std::string name, std::span<const Atom> atoms);

}  // namespace tiaoma
