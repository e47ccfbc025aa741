#pragma once

#include <vector>

#include "model/puzzle.hpp"
#include "search/distances.hpp"

namespace tiaoma {

struct Block {
  int steps = no_route;
  std::vector<Point> stones;
};

// The longest trip that up to so many stones can force on the first start, by as few of them as will do.
Result<Block> best_block(const Puzzle& puzzle, int stones);

}  // namespace tiaoma
