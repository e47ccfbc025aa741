#pragma once

#include "model/move.hpp"
#include "search/distances.hpp"
#include "search/padded_board.hpp"

// Breadth-first search a point at a time, for any piece. Points must be free.
namespace tiaoma {

// Searches from both ends until they meet. The points must differ.
int queue_steps(PaddedBoard& padded, Point from, Point to);

Distances queue_distances(PaddedBoard& padded, Point origin, Direction direction);

}  // namespace tiaoma
