#include "model/move.hpp"

#include <array>
#include <utility>

namespace tiaoma {

Move try_leap(const Board& board, Point from, const Leap& leap) {
  const Point to = from + leap.offset;
  if (!board.size().contains(to)) return {to, Verdict::off_board};
  if (board.has_obstacle(from)) return {to, Verdict::from_obstacle};
  // Blockers lie inside the rectangle of the two ends, so they are on the board too.
  for (const Point blocker : leap.blockers) {
    if (board.has_obstacle(from + blocker)) return {to, Verdict::hobbled, from + blocker};
  }
  return {to, board.has_obstacle(to) ? Verdict::onto_obstacle : Verdict::legal};
}

bool can_arrive(const Board& board, Point to, const Leap& leap) {
  const Point from = to - leap.offset;
  return board.size().contains(from) && try_leap(board, from, leap).verdict == Verdict::legal;
}

std::string_view name_of(Verdict verdict) {
  static constexpr std::array names{"legal", "off-board", "from-obstacle", "hobbled", "onto-obstacle"};
  return names[std::to_underlying(verdict)];
}

}  // namespace tiaoma
