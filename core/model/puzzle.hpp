#pragma once

#include <vector>

#include "model/board.hpp"

namespace tiaoma {

// Made by make_puzzle: 1 to 8 starts, all on free points, and a goal that may hold an obstacle.
struct Puzzle {
  Board board;
  std::vector<Point> starts;
  Point goal;
};

// Validates, and drops each obstacle under a start with a warning.
Result<Puzzle> make_puzzle(Board board, std::vector<Point> starts, Point goal, Warnings& warnings);

}  // namespace tiaoma
