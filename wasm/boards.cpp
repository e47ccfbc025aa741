// Questions about the selected board.
#include <emscripten/bind.h>

#include "analysis/route_count.hpp"
#include "board_cache.hpp"
#include "convert.hpp"

namespace tiaoma::wasm {
namespace {

Result<> check_points(std::span<const Point> points) {
  for (const Point p : points) {
    if (auto checked = selected().board().check(p); !checked) return checked;
  }
  return {};
}

Result<> check_points(Point from, Point to) {
  return check_points(std::array{from, to});
}

val prepare_board(double id, const val& data) {
  auto board = board_from_js(data);
  if (!board) return failure(board.error());
  keep_board(id, std::move(*board));
  return to_js(selected().board().piece().name);
}

val steps(int from_row, int from_col, int to_row, int to_col) {
  const Point from{from_row, from_col};
  const Point to{to_row, to_col};
  if (auto checked = check_points(from, to); !checked) return failure(checked.error());
  return to_js(selected().search().steps(from, to));
}

val distances(int row, int col, bool reversed) {
  const Point origin{row, col};
  if (auto checked = selected().board().check(origin); !checked) return failure(checked.error());
  Search& search = selected().search();
  return to_js((reversed ? search.distances_to(origin) : search.distances_from(origin)).steps);
}

// `ends` holds a start and a goal.
Result<Routes> routes_between(const val& ends) {
  const std::vector<Point> points = points_from_js(ends);
  if (auto checked = check_points(points); !checked) return pass_on(checked);
  return selected().routes(points[0], points[1]);
}

val route(const val& ends, const std::string& number) {
  const auto routes = routes_between(ends);
  return routes ? to_js(route_number(*routes, Count(number))) : failure(routes.error());
}

val route_count(const val& ends) {
  if (auto checked = check_countable(selected().board().size()); !checked) return failure(checked.error());
  const auto routes = routes_between(ends);
  if (!routes) return failure(routes.error());
  const auto count = count_routes(*routes);
  return count ? to_js(count->text()) : failure(count.error());
}

val all_leaps(const val& ends) {
  const auto routes = routes_between(ends);
  return routes ? to_js(routes->all_leaps()) : failure(routes.error());
}

val moves(int row, int col) {
  const Board& board = selected().board();
  if (auto checked = board.check({row, col}); !checked) return failure(checked.error());
  val list = val::array();
  for (const Leap& leap : board.piece().leaps) push(list, to_js(try_leap(board, {row, col}, leap)));
  return list;
}

val outcome_to_js(const Outcome& outcome) {
  val object = val::object();
  set(object, "route", to_js(outcome.route));
  set(object, "steps", to_js(outcome.steps));
  if (outcome.reason) set(object, "reason", to_js(name_of(*outcome.reason)));
  return object;
}

// `points` holds the starts and then the goal.
val solve(const val& points) {
  const std::vector<Point> all = points_from_js(points);
  if (auto checked = check_points(all); !checked) return failure(checked.error());
  const Solution solution = selected().solve(std::span(all).first(all.size() - 1), all.back());
  val results = val::array();
  for (const Outcome& outcome : solution.outcomes) push(results, outcome_to_js(outcome));
  val object = val::object();
  set(object, "results", results);
  set(object, "winners", to_js(solution.winners));
  return object;
}

}  // namespace

EMSCRIPTEN_BINDINGS(boards) {
  emscripten::function("prepareBoard", prepare_board);
  emscripten::function("selectBoard", select_board);
  emscripten::function("steps", steps);
  emscripten::function("distances", distances);
  emscripten::function("route", route);
  emscripten::function("countRoutes", route_count);
  emscripten::function("allLeaps", all_leaps);
  emscripten::function("moves", moves);
  emscripten::function("solve", solve);
}

}  // namespace tiaoma::wasm
