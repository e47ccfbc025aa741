#include "analysis/rating.hpp"

#include <algorithm>
#include <limits>

#include "model/move.hpp"

namespace tiaoma {

int stars_for(int missed, int hints, bool saw_answer) {
  if (saw_answer || hints > 1 || missed > 2 - 2 * hints) return 1;
  return missed == 0 && hints == 0 ? 3 : 2;
}

Rating rate_puzzle(Solver& solver, Point start, Point goal) {
  const Distances& to_goal = solver.distances_to(goal);
  const Route route = solver.routes(start, goal).first();
  int traps = 0;
  for (int i = 0, left = static_cast<int>(route.size()) - 1; left > 0; ++i, --left) {
    int nearest_best = std::numeric_limits<int>::max();
    int nearest_other = nearest_best;
    for (const Leap& leap : solver.board().piece().leaps) {
      const Move move = try_leap(solver.board(), route[i], leap);
      if (move.verdict != Verdict::legal || (i > 0 && move.to == route[i - 1])) continue;
      const Point rest = goal - move.to;
      int& nearest = to_goal.at(move.to) == left - 1 ? nearest_best : nearest_other;
      nearest = std::min(nearest, rest.row * rest.row + rest.col * rest.col);
    }
    traps += nearest_other < nearest_best ? 1 : 0;
  }
  return {traps, traps == 0 ? Difficulty::easy : traps < 3 ? Difficulty::medium : Difficulty::hard};
}

}  // namespace tiaoma
