#include "model/puzzle.hpp"

#include "model/limits.hpp"

namespace tiaoma {

Result<Puzzle> make_puzzle(Board board, std::vector<Point> starts, Point goal, Warnings& warnings) {
  if (starts.empty()) return fail("no-start");
  if (starts.size() > limits::starts) return fail("limit.starts", {limits::starts});
  if (auto checked = board.check(goal, "off-board.goal"); !checked) return pass_on(checked);
  for (const Point start : starts) {
    if (auto checked = board.check(start, "off-board.start"); !checked) return pass_on(checked);
    if (!board.has_obstacle(start)) continue;
    board.set_obstacle(start, false);
    warnings.push_back(problem("obstacle-under-start", {start}));
  }
  return Puzzle{std::move(board), std::move(starts), goal};
}

}  // namespace tiaoma
