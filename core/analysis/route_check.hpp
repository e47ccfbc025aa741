#pragma once

#include <optional>
#include <span>

#include "analysis/solver.hpp"
#include "model/move.hpp"

namespace tiaoma {

struct RouteCheck {
  std::optional<int> first_bad;  // the first illegal leap, from 0
  std::optional<Move> fault;     // its verdict; none if the piece has no such leap
  int best = no_route;           // the fewest moves between the route's two ends
};

// None if `to` is on the board, and the piece has no such leap.
std::optional<Move> move_between(const Board& board, Point from, Point to);

// Judges somebody's route. Its first point must be on the board; a later one that is not is an illegal leap.
Result<RouteCheck> check_route(Solver& solver, std::span<const Point> route);

}  // namespace tiaoma
