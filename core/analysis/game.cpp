#include "analysis/game.hpp"

#include <algorithm>
#include <limits>

namespace tiaoma {

Standing standing_of(std::span<const Player> players, Point goal) {
  Standing standing;
  int fewest = std::numeric_limits<int>::max();
  for (int i = 0; i < std::ssize(players); ++i) {
    if (players[i].at != goal) continue;
    standing.winners.push_back(i);
    fewest = std::min(fewest, players[i].moves);
  }
  for (int i = 0; i < std::ssize(players); ++i) {
    if (players[i].moves >= fewest || (players[i].is_stranded && players.size() > 1)) continue;
    standing.mover = i;
    fewest = players[i].moves;
  }
  return standing;
}

}  // namespace tiaoma
