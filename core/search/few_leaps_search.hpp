#pragma once

#include "search/distances.hpp"
#include "search/padded_board.hpp"

// Breadth-first search for a piece such as the walker. Its layers are one point thick, which would waste a
// tile.
namespace tiaoma {

// Up to four, none of which can be blocked.
bool has_few_leaps(const Piece& piece);

// The board's piece must have few leaps.
Distances few_leaps_distances(PaddedBoard& padded, const DistanceQuery& query);

}  // namespace tiaoma
