#pragma once

#include <optional>

#include "notation/link.hpp"

// Several puzzles in one link, and a player's moves in them. docs/formats.md is the specification.
namespace tiaoma {

struct PuzzleSet {
  std::string title;
  // It makes the set a player's results, whose views may have `moves`, `hints` and `peeked`. It may be empty.
  std::optional<std::string> player;
  std::vector<Link> puzzles;
};

Result<std::string> format_set(const PuzzleSet& given);

// Takes that text or a whole address, in whatever state a chat app left it.
Result<PuzzleSet> parse_set(std::string_view text);

// The set that these results answer.
PuzzleSet without_results(PuzzleSet set);

// How well the moves of a view solve its puzzle.
struct GameScore {
  int stars = 0;  // none unless it is solved
  int moves = 0;  // in a blocking puzzle, those that the stones force
  int best = 0;
};

Result<GameScore> score_of(const Link& game);

}  // namespace tiaoma
