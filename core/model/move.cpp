#include "model/move.hpp"

#include <array>
#include <utility>

namespace tiaoma {
namespace {

// Judges the leap from `from`, as seen by somebody who stands on `near`, one of its ends.
Move judge_leap(const Board& board, Point from, const Leap& leap, Point near, Point far) {
  if (!board.size().contains(far)) return {far, Verdict::off_board};
  if (board.has_obstacle(near)) return {far, Verdict::from_obstacle};
  // Blockers lie inside the rectangle of the two ends, so they are on the board too.
  for (const Point blocker : leap.blockers) {
    if (board.has_obstacle(from + blocker)) return {far, Verdict::hobbled, from + blocker};
  }
  return {far, board.has_obstacle(far) ? Verdict::onto_obstacle : Verdict::legal};
}

}  // namespace

Move try_leap(const Board& board, Point from, const Leap& leap) {
  return judge_leap(board, from, leap, from, from + leap.offset);
}

Move try_leap_backward(const Board& board, Point to, const Leap& leap) {
  const Point from = to - leap.offset;
  return judge_leap(board, from, leap, to, from);
}

bool can_arrive(const Board& board, Point to, const Leap& leap) {
  return try_leap_backward(board, to, leap).verdict == Verdict::legal;
}

std::string_view name_of(Verdict verdict) {
  static constexpr std::array names{"legal", "off-board", "from-obstacle", "hobbled", "onto-obstacle"};
  return names[std::to_underlying(verdict)];
}

}  // namespace tiaoma
