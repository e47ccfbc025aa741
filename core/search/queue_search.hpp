#pragma once

#include "search/direction.hpp"
#include "search/distances.hpp"
#include "search/padded_board.hpp"

// Breadth-first search a point at a time, for any piece. Points must be free.
namespace tiaoma {

// Searches from both ends until they meet. The points must differ.
int queue_steps(PaddedBoard& board, const Piece& piece, Point from, Point to);

// Writes the distance of every point that it reaches.
void queue_fill(PaddedBoard& board, const Piece& piece, Distances& distances, Point origin,
                Direction direction);

}  // namespace tiaoma
