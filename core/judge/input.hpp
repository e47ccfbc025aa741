#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <vector>

#include "model/puzzle.hpp"

namespace tiaoma::judge {

struct Format;

// A point on a board in half the room, since one input can list millions.
class Cell {
 public:
  Cell(Point p) : row_(static_cast<std::uint16_t>(p.row)), col_(static_cast<std::uint16_t>(p.col)) {}
  operator Point() const { return {row_, col_}; }

 private:
  std::uint16_t row_;
  std::uint16_t col_;
};

// One question. Points are 1-based, whatever the format's own numbering.
struct Case {
  Size size;
  Point start;
  Point goal;                   // the start again, where the answer is a table
  std::uint32_t offset = 0;     // where the case begins in the normalised text
  std::vector<Cell> obstacles;  // on the board, and none under the start
};

struct FarPoint {
  std::int64_t row = 0;
  std::int64_t col = 0;
};

struct Input {
  const Format* format = nullptr;
  Piece piece;
  // Unlike a vector, a deque never holds two copies of millions of cases while it grows.
  std::deque<Case> cases;
  // By case index, the starts on an open board that are too far out for a Point.
  std::map<std::size_t, FarPoint> far_starts;
  Warnings warnings;
};

// A case's start on an open board, however far out it is.
FarPoint open_start_of(const Input& input, std::size_t index);

// The size must be within the limits, which it is on all but an open board.
Board board_of(const Case& question, const Piece& piece);

// A case for a page or a link to show, which take smaller boards than the judge does.
Result<Puzzle> puzzle_of(const Input& input, std::size_t index);

}  // namespace tiaoma::judge
