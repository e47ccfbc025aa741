#include "search/tile_move_rule.hpp"

#include "search/family.hpp"

namespace tiaoma {

bool describes(TileMoveRule rule, const Piece& piece, Direction direction) {
  if (family_of(piece) != (rule.elephant ? Family::knight_and_elephant : Family::knight)) return false;
  return std::ranges::all_of(piece.leaps, [&](const Leap& leap) {
    const Point landing = landing_of(leap, direction);
    const bool is_knights = (landing.row + landing.col) % 2 != 0;
    const BlockerKind kind = is_knights ? rule.knight_blocker : BlockerKind::diagonal;
    if (leap.blockers.empty() || kind == BlockerKind::none)
      return leap.blockers.empty() && kind == BlockerKind::none;
    return blocker_of(leap, leap.blockers.front(), direction) == blocker_side(kind, landing);
  });
}

}  // namespace tiaoma
