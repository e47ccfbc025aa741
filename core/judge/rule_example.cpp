#include "judge/rule_example.hpp"

#include "judge/detect.hpp"

namespace tiaoma::judge {

RuleExample rule_example_of(const Format& format) {
  // From the sample, since an input may give the leap.
  const Piece piece = read_input(std::string(format.sample), &format)->piece;
  Board board = *Board::make({RuleExample::side, RuleExample::side}, piece);
  RuleExample rule;
  if (format.tests.max_obstacles > 0 && format.question != Question::pawn_routes) {
    const Leap& leap = piece.leaps.front();
    const Point in_the_way =
        RuleExample::from + (leap.blockers.empty() ? leap.offset : leap.blockers.front());
    board.set_obstacle(in_the_way);
    rule.obstacle = in_the_way;
  }
  for (const Leap& leap : piece.leaps) rule.moves.push_back(try_leap(board, RuleExample::from, leap));
  return rule;
}

}  // namespace tiaoma::judge
