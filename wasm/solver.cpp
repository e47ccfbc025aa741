// A prepared board: its distances, routes and moves.
#include "solver.hpp"

#include <memory>

#include "analysis/parents.hpp"
#include "analysis/route_count.hpp"
#include "puzzle.hpp"

namespace tiaoma::wasm {
namespace {

Result<std::unique_ptr<Solver>> make_solver(const BoardData& data) {
  auto board = board_of(data);
  if (!board) return pass_on(board);
  return std::make_unique<Solver>(std::move(*board));
}

std::string piece_name(const Solver& solver) {
  return solver.board().piece().name;
}

Result<> check_ends(const Solver& solver, Point from, Point to) {
  if (auto checked = solver.board().check(from); !checked) return checked;
  return solver.board().check(to);
}

// It takes four numbers, since on a small board copying two Points would take longer than the search.
Result<int> steps(Solver& solver, int from_row, int from_col, int to_row, int to_col) {
  const Point from{from_row, from_col};
  const Point to{to_row, to_col};
  if (auto checked = check_ends(solver, from, to); !checked) return pass_on(checked);
  return solver.search().steps(from, to);
}

// From or to the nearest origin. `into` must have a number for each point.
Result<Int32Array> distances(Solver& solver, const std::vector<Point>& origins, bool reversed,
                             std::optional<Int32Array> into) {
  if (auto checked = check_points(solver, origins); !checked) return pass_on(checked);
  Search& search = solver.search();
  const Distances table = reversed ? search.distances_to(origins) : search.distances_from(origins);
  if (!into) return int32_array(table.steps);
  into->call<void>("set", view_of(std::span(table.steps)));
  return std::move(*into);
}

Result<Int32Array> parents(const Solver& solver, const std::vector<Point>& origins, bool reversed) {
  if (auto checked = check_points(solver, origins); !checked) return pass_on(checked);
  return int32_array(
      find_parents(solver.board(), origins, reversed ? Direction::backward : Direction::forward));
}

// To the nearest of `to`, which must not be empty.
Result<Routes> routes_between(Solver& solver, Point from, const std::vector<Point>& to) {
  if (auto checked = solver.board().check(from); !checked) return pass_on(checked);
  if (auto checked = check_points(solver, to); !checked) return pass_on(checked);
  return solver.routes(from, to);
}

// A route's number and the count of routes cross as decimal text, since they can have a thousand digits.
Result<Int32Array> route(Solver& solver, Point from, const std::vector<Point>& to,
                         const std::string& number) {
  auto routes = routes_between(solver, from, to);
  if (!routes) return pass_on(routes);
  return route_number(*routes, Count(number)).transform(flat_points);
}

Result<std::string> route_count(Solver& solver, Point from, const std::vector<Point>& to) {
  if (auto checked = check_countable(solver.board().size()); !checked) return pass_on(checked);
  return routes_between(solver, from, to).and_then(count_routes).transform(&Count::text);
}

struct RouteNetwork {
  Int32Array offsets;  // a row and a column for each of the piece's leaps
  Int32Array points;   // four numbers for each: its row, its column, and the low and high bits of its LeapSet
};

Result<RouteNetwork> all_leaps(Solver& solver, Point from, const std::vector<Point>& to) {
  auto routes = routes_between(solver, from, to);
  if (!routes) return pass_on(routes);
  std::vector<Point> offsets;
  for (const Leap& leap : solver.board().piece().leaps) offsets.push_back(leap.offset);
  const std::vector<LeapsFrom> points = routes->all_leaps();
  return RouteNetwork{flat_points(offsets), int32_array(numbers_in(std::span(points)))};
}

Result<std::vector<Move>> moves(const Solver& solver, Point from) {
  const Board& board = solver.board();
  if (auto checked = board.check(from); !checked) return pass_on(checked);
  std::vector<Move> tried;
  for (const Leap& leap : board.piece().leaps) tried.push_back(try_leap(board, from, leap));
  return tried;
}

}  // namespace

Result<> check_points(const Solver& solver, std::span<const Point> points) {
  if (points.size() > limits::listed_points) return fail("limit.points", {limits::listed_points});
  for (const Point point : points) {
    if (auto checked = solver.board().check(point); !checked) return checked;
  }
  return {};
}

EMSCRIPTEN_BINDINGS(solver) {
  Record<RouteNetwork>("RouteNetwork")
      .field("offsets", &RouteNetwork::offsets)
      .field("points", &RouteNetwork::points);
  emscripten::function("makeSolver(board)", make_solver);
  const SolverClass solver("Solver");
  solver.function("pieceName", piece_name)
      .function("steps(fromRow, fromCol, toRow, toCol)", steps)
      .function("distances(origins, reversed, into)", distances)
      .function("parents(origins, reversed)", parents)
      .function("route(from, to, index)", route)
      .function("countRoutes(from, to)", route_count)
      .function("allLeaps(from, to)", all_leaps)
      .function("moves(from)", moves);
  bind_modes(solver);
  bind_questions(solver);
  bind_stones(solver);
  bind_traces(solver);
}

}  // namespace tiaoma::wasm
