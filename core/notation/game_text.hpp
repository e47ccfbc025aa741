#pragma once

#include <vector>

#include "analysis/stones.hpp"
#include "notation/view.hpp"

namespace tiaoma {

struct GameRecord {
  Position position;
  std::vector<GameMove> moves;
};

// Plays the view's `moves`, such as `2,3 #4,5`, by the rules of its `mode`, `stones` and `start`.
// Refuses the first illegal one. A mode that is no game has the rules of play.
Result<GameRecord> parse_game(Puzzle puzzle, const View& view);

}  // namespace tiaoma
