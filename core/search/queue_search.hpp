#pragma once

#include <optional>

#include "search/distances.hpp"
#include "search/padded_board.hpp"

// Breadth-first search a point at a time, for any piece.
namespace tiaoma {

// Searches from both ends until they meet. The points must be free, and differ. See Search::steps_up_to.
std::optional<int> queue_steps(PaddedBoard& padded, Point from, Point to, int most);

Distances queue_distances(PaddedBoard& padded, const DistanceQuery& query);

}  // namespace tiaoma
