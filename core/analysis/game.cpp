#include "analysis/game.hpp"

#include <algorithm>
#include <limits>

#include "model/move.hpp"

namespace tiaoma {
namespace {

int moves_left(Solver& solver, Point from, Point goal) {
  return solver.distances_to(goal).at(from);
}

// The move that wastes the least while wasting something, or `best` if every move is a best or a fatal one.
Point smallest_slip(Solver& solver, Point at, Point goal, Point best) {
  const int left = moves_left(solver, at, goal);
  int least = std::numeric_limits<int>::max();
  for (const Leap& leap : solver.board().piece().leaps) {
    const Move move = try_leap(solver.board(), at, leap);
    const int loss = move.verdict == Verdict::legal ? loss_of(left, moves_left(solver, move.to, goal)) : 0;
    if (loss <= 0 || loss >= least) continue;
    least = loss;
    best = move.to;
  }
  return best;
}

// Keeps one of several winners: the one with the most stones left, and of equals the first.
void break_tie(Standing& standing, std::span<const Player> players) {
  const auto stones_of = [&](int index) { return players[index].stones; };
  const int winner = *std::ranges::max_element(standing.winners, {}, stones_of);
  const bool is_level = std::ranges::count(standing.winners, stones_of(winner), stones_of) > 1;
  standing.reason = is_level ? WinReason::earlier_turn : WinReason::more_stones;
  standing.winners = {winner};
}

}  // namespace

int loss_of(int before, int after) {
  if (before == no_route) return 0;
  return after == no_route ? no_route : after + 1 - before;
}

Standing standing_of(std::span<const Player> players, Point goal, bool has_stones) {
  Standing standing;
  int fewest = std::numeric_limits<int>::max();
  for (int i = 0; i < std::ssize(players); ++i) {
    if (players[i].at != goal) continue;
    fewest = std::min(fewest, players[i].moves);
    standing.reason = standing.winners.empty() ? WinReason::only_arrival : WinReason::tie;
    standing.winners.push_back(i);
  }
  if (has_stones && standing.reason == WinReason::tie) break_tie(standing, players);
  for (int i = 0; i < std::ssize(players); ++i) {
    if (players[i].moves >= fewest || (players[i].is_stranded && players.size() > 1)) continue;
    standing.mover = i;
    fewest = players[i].moves;
  }
  return standing;
}

Review review_walk(Solver& solver, std::span<const Point> walk, Point goal, int at_least) {
  Review review{.left = moves_left(solver, walk.front(), goal)};
  for (const Point p : walk.subspan(1)) {
    const int after = moves_left(solver, p, goal);
    review.lost.push_back(loss_of(review.left, after));
    review.left = after;
  }
  if (review.left <= 0) return review;

  review.next = solver.routes(walk.back(), goal).first()[1];
  const int made = static_cast<int>(review.lost.size());
  // Every third move looks like a lapse rather than a plan, and the last one is the last chance.
  const bool may_slip = made % 3 == 2 || review.left == 1;
  if (may_slip && made + review.left < at_least) {
    review.next = smallest_slip(solver, walk.back(), goal, review.next);
  }
  return review;
}

}  // namespace tiaoma
