#pragma once

#include "search/direction.hpp"
#include "search/tile_board.hpp"

namespace tiaoma {

// What the search of tiles must know about a piece, going in one direction.
struct Gait {
  // Where the blocker of a (1,2) leap lies. The horse's is straight ahead, but diagonal when going backward.
  GateKind knight_gate = GateKind::none;
  // Whether there are (2,2) leaps too, each blocked by the point that it passes.
  bool elephant = false;

  friend constexpr bool operator==(Gait, Gait) = default;
};

// The neighbour that a gate of this kind stands for, for a (1,2) or (2,2) leap.
constexpr Point gate_side(GateKind kind, Point landing) {
  if (kind == GateKind::straight) return {landing.row / 2, landing.col / 2};
  return {landing.row > 0 ? 1 : -1, landing.col > 0 ? 1 : -1};
}

// Whether a gait has exactly this piece's leaps and blockers.
bool describes(Gait gait, const Piece& piece, Direction direction);

}  // namespace tiaoma
