#pragma once

#include "analysis/routes.hpp"

namespace tiaoma {

// Whether a puzzle with this one shortest route punishes both of a beginner's habits:
//  - Forgetting the rule: without blocking, fewer moves would do. For the horse, that is a plain knight.
//    A piece that nothing blocks must instead need fewer moves on an empty board.
//  - Always leaping to the point nearest the goal: that leaves the route, however ties are broken, and
//    whether nearness is measured in a straight line or along the grid.
bool is_tricky(const Board& board, const Route& route);

}  // namespace tiaoma
