// The boards that the wasm keeps, and questions about the selected one.
#include "boards.hpp"

#include <emscripten/bind.h>

#include <array>
#include <memory>

#include "analysis/route_check.hpp"
#include "analysis/route_count.hpp"
#include "audience.hpp"
#include "convert.hpp"

namespace tiaoma::wasm {
namespace {

struct KeptBoard {
  double id = -1;
  std::unique_ptr<Solver> solver;
};

// Beyond the selected board, whatever its size, the kept ones hold at most this many points.
constexpr int kept_area = 4'000'000;

// JavaScript owns every board's data, and has no way to say when it is done with one. So the wasm keeps
// only the few boards used last, under numbers that JavaScript chooses, and is sent a lost one again.
// The one used last comes first.
std::array<KeptBoard, 16> entries;

void move_to_front(std::size_t index) {
  for (; index > 0; --index) std::swap(entries[index], entries[index - 1]);
}

// Adds a board and selects it.
void keep_board(double id, Board board) {
  entries.back() = {};
  int area = board.size().area();
  for (KeptBoard& entry : entries) {
    if (entry.solver) area += entry.solver->board().size().area();
    if (area > kept_area) entry = {};
  }
  entries.back() = {id, std::make_unique<Solver>(std::move(board))};
  move_to_front(entries.size() - 1);
}

// False if that board is no longer kept.
bool select_board(double id) {
  for (std::size_t i = 0; i < entries.size(); ++i) {
    if (entries[i].id != id) continue;
    move_to_front(i);
    return true;
  }
  return false;
}

Result<> check_points(Point from, Point to) {
  if (auto checked = selected().board().check(from); !checked) return checked;
  return selected().board().check(to);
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

// `into` is undefined, or an Int32Array of the right length.
val distances(const val& point, bool reversed, const val& into) {
  const Point origin = point_from_js(point);
  if (auto checked = selected().board().check(origin); !checked) return failure(checked.error());
  Search& search = selected().search();
  const Distances table = reversed ? search.distances_to(origin) : search.distances_from(origin);
  if (into.isUndefined()) return to_js(table.steps);
  copy_to_js(table.steps, into);
  return into;
}

Result<Routes> routes_between(const val& from, const val& to) {
  const Point start = point_from_js(from);
  const Point goal = point_from_js(to);
  if (auto checked = check_points(start, goal); !checked) return pass_on(checked);
  return selected().routes(start, goal);
}

val route(const val& from, const val& to, const std::string& number) {
  const auto routes = routes_between(from, to);
  return routes ? to_js(route_number(*routes, Count(number))) : failure(routes.error());
}

val route_count(const val& from, const val& to) {
  if (auto checked = check_countable(selected().board().size()); !checked) return failure(checked.error());
  const auto routes = routes_between(from, to);
  if (!routes) return failure(routes.error());
  const auto count = count_routes(*routes);
  return count ? to_js(count->text()) : failure(count.error());
}

val all_leaps(const val& from, const val& to) {
  const auto routes = routes_between(from, to);
  return routes ? to_js(routes->all_leaps()) : failure(routes.error());
}

val moves(const val& point) {
  const Board& board = selected().board();
  const Point from = point_from_js(point);
  if (auto checked = board.check(from); !checked) return failure(checked.error());
  return list_of(board.piece().leaps, [&](const Leap& leap) { return to_js(try_leap(board, from, leap)); });
}

val check_points_as_route(const val& points) {
  const auto check = check_route(selected(), points_from_js(points));
  if (!check) return failure(check.error());
  return object_of({{"firstBad", check->first_bad}, {"fault", check->fault}, {"best", check->best}});
}

val outcome_to_js(const Outcome& outcome) {
  if (!outcome.reason) return object_of({{"steps", outcome.steps}, {"route", outcome.route}});
  return object_of({{"steps", val::null()}, {"route", val::null()}, {"reason", name_of(*outcome.reason)}});
}

val solve(const val& start_pairs, const val& goal_pair) {
  const std::vector<Point> starts = points_from_js(start_pairs);
  const Point goal = point_from_js(goal_pair);
  for (const Point start : starts) {
    if (auto checked = check_points(start, goal); !checked) return failure(checked.error());
  }
  const auto [outcomes, winners] = selected().solve(starts, goal);
  return object_of({{"results", list_of(outcomes, outcome_to_js)}, {"winners", list_of(winners)}});
}

}  // namespace

Solver& selected() {
  return *entries.front().solver;
}

EMSCRIPTEN_BINDINGS(boards) {
  emscripten::function("prepareBoard", prepare_board);
  emscripten::function("selectBoard", select_board);
  emscripten::function("distances", distances);
  emscripten::function("route", route);
  emscripten::function("allLeaps", all_leaps);
  emscripten::function("moves", moves);
  emscripten::function("checkRoute", check_points_as_route);
  emscripten::function("solve", solve);
  if (is_for_tag()) return;
  emscripten::function("steps", steps);
  emscripten::function("countRoutes", route_count);
}

}  // namespace tiaoma::wasm
