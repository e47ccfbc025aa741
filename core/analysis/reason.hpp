#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "model/board.hpp"
#include "search/distances.hpp"

namespace tiaoma {

// Why a goal is out of reach. The first that holds is given.
enum class Reason : std::uint8_t {
  goal_obstacle,  // the goal holds an obstacle
  no_move,        // the piece cannot leave its start
  no_landing,     // no legal leap ends on the goal
  never_reaches,  // it would be out of reach with no obstacles at all
  cut_off,        // obstacles part the start's region from the goal's
};

std::string_view name_of(Reason reason);

// Explains one goal to any number of starts, searching the empty board at most once.
class Explainer {
 public:
  Explainer(const Board& board, Point goal) : board_(board), goal_(goal) {}

  // The start must have no route to the goal.
  Reason why_not(Point start);

 private:
  const Board& board_;
  Point goal_;
  std::optional<Distances> without_obstacles_;
};

}  // namespace tiaoma
