#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "model/point.hpp"

namespace tiaoma {

struct Player {
  Point at;
  int moves = 0;             // made so far
  bool is_stranded = false;  // the goal is out of its reach
};

struct Standing {
  std::optional<int> mover;           // none once the game is over
  std::vector<std::int32_t> winners;  // those on the goal, who all took the same number of moves
};

// Players take turns in their order. After an arrival the round is still played out, so that everyone has had
// as many turns. A stranded player is skipped, unless it plays alone.
Standing standing_of(std::span<const Player> players, Point goal);

}  // namespace tiaoma
