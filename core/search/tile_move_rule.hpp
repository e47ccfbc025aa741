#pragma once

#include "search/direction.hpp"
#include "search/tile_board.hpp"

namespace tiaoma {

// What the search of tiles must know about a piece, going in one direction.
struct TileMoveRule {
  // Where the blocker of a (1,2) leap lies. The horse's is straight ahead, but diagonal when going backward.
  BlockerKind knight_blocker = BlockerKind::none;
  // Whether there are (2,2) leaps too, each blocked by the point that it passes.
  bool elephant = false;

  friend constexpr bool operator==(TileMoveRule, TileMoveRule) = default;
};

// The neighbour that a blocker of this kind stands on, for a (1,2) or (2,2) leap.
constexpr Point blocker_side(BlockerKind kind, Point landing) {
  if (kind == BlockerKind::straight) return {landing.row / 2, landing.col / 2};
  return {landing.row > 0 ? 1 : -1, landing.col > 0 ? 1 : -1};
}

// Whether a rule has exactly this piece's leaps and blockers.
bool describes(TileMoveRule rule, const Piece& piece, Direction direction);

}  // namespace tiaoma
