// The fewest moves to the nearest flag.
#include "analysis/questions.hpp"

namespace tiaoma {
namespace {

Result<Solution> solve_route(Solver& solver, const Task& task) {
  Solution solution;
  Explainer explainer(solver.board(), task.goals);
  for (const Point start : task.starts) {
    const Routes shortest = solver.routes(start, task.goals);
    Outcome outcome{.steps = shortest.length(), .route = shortest.first()};
    if (outcome.steps == no_route) outcome.reason = explainer.why_not(start);
    solution.outcomes.push_back(std::move(outcome));
  }
  return solution;
}

void judge_route(Solver& solver, const Task& task, std::span<const Point> route, RouteCheck& check) {
  if (is_among(task.starts, route.front()) && is_among(task.goals, route.back()))
    check.best = solver.distances_to(task.goals).at(route.front());
  else
    check.shortfall = Shortfall::other_ends;
}

}  // namespace

const Answerer route_answerer{solve_route, judge_route};

}  // namespace tiaoma
