#include "search/gait.hpp"

#include "search/family.hpp"

namespace tiaoma {

bool describes(Gait gait, const Piece& piece, Direction direction) {
  if (family_of(piece) != (gait.elephant ? Family::knight_and_elephant : Family::knight)) return false;
  return std::ranges::all_of(piece.leaps, [&](const Leap& leap) {
    const Point landing = landing_of(leap, direction);
    const bool is_knights = (landing.row + landing.col) % 2 != 0;
    const GateKind kind = is_knights ? gait.knight_gate : GateKind::diagonal;
    if (leap.blockers.empty() || kind == GateKind::none)
      return leap.blockers.empty() && kind == GateKind::none;
    return blocker_of(leap, leap.blockers.front(), direction) == gate_side(kind, landing);
  });
}

}  // namespace tiaoma
