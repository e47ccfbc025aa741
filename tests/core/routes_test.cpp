#include <set>

#include "analysis/route_count.hpp"
#include "analysis/solver.hpp"
#include "support.hpp"

using namespace tiaoma;
using namespace tiaoma::test;

namespace {

// A chain of diamonds for a piece that steps diagonally: each doubles the number of routes.
Result<Count> count_diamonds(int diamonds) {
  Solver solver(board_of({3, 2 * diamonds + 1}, "F"));
  return count_routes(solver.routes({2, 1}, {2, 2 * diamonds + 1}));
}

}  // namespace

TEST_CASE("route 0 of the race keeps to the straight line") {
  Solver solver(board_of({19, 19}, "horse-elephant"));
  const Routes routes = solver.routes({12, 16}, {1, 1});
  CHECK(routes.first() ==
        Route{{12, 16}, {11, 14}, {9, 12}, {8, 10}, {6, 8}, {5, 6}, {4, 4}, {2, 3}, {1, 1}});
  CHECK(count_routes(routes)->text() == "1239");
}

TEST_CASE("routes, their number and their order agree with the naive solver") {
  int with_choice = 0;
  for (int seed = 0; seed < 500; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const auto [board, world] = random_sample(random, 9);
    const Point start = random.point(board.size());
    const Point goal = random.point(board.size());
    const auto expected = naive::all_routes(world, start, goal);
    Solver solver(board);
    const Routes routes = solver.routes(start, goal);
    REQUIRE(count_routes(routes)->text() == std::to_string(expected.size()));

    std::set<std::pair<Point, Point>> leaps;
    for (std::size_t k = 0; k < expected.size(); ++k) {
      for (std::size_t i = 1; i < expected[k].size(); ++i) leaps.emplace(expected[k][i - 1], expected[k][i]);
      if (k > 20 && k + 1 < expected.size()) continue;
      const Route route = route_number(routes, Count(std::to_string(k))).value();
      REQUIRE(route == expected[k]);
      for (std::size_t i = 1; i < route.size(); ++i) REQUIRE(world.is_legal(route[i - 1], route[i]));
    }
    const std::vector<Point> ends = routes.all_leaps();
    REQUIRE(ends.size() == 2 * leaps.size());
    for (std::size_t i = 0; i < ends.size(); i += 2) REQUIRE(leaps.contains({ends[i], ends[i + 1]}));
    const auto past_last = route_number(routes, Count(std::to_string(expected.size())));
    REQUIRE(outcome_of(past_last) == (expected.empty() ? "ok" : "route-index"));
    with_choice += expected.size() > 1 ? 1 : 0;
  }
  CHECK(with_choice > 50);
}

TEST_CASE("counts are exact past 64 bits, and a large number picks its route") {
  CHECK(count_diamonds(100)->text() == "1267650600228229401496703205376");
  Solver solver(board_of({3, 201}, "F"));
  // 2^99 + 1: the low way round the first diamond and the last, and the high way round the others.
  const Route route =
      route_number(solver.routes({2, 1}, {2, 201}), Count("633825300114114700748351602689")).value();
  for (int i = 1; i < 200; i += 2) CHECK(route[i].row == (i == 1 || i == 199 ? 3 : 1));
}

TEST_CASE("counts carry and borrow across limbs") {
  Count count("999999999999999999");
  count += Count("1");
  CHECK(count.text() == "1000000000000000000");
  CHECK(count.digit_count() == 19);
  count -= Count("000999999999999999993");
  CHECK(count.text() == "7");
}

TEST_CASE("counting stops at its limit of area, where route 0 still works") {
  CHECK(outcome_of(check_countable({1000, 1000})) == "ok");
  Solver solver(board_of({1000, 1001}, "(0,32)"));
  const Routes routes = solver.routes({1, 1}, {33, 33});
  CHECK(outcome_of(count_routes(routes)) == "limit.count-area");
  CHECK(outcome_of(route_number(routes, Count("1"))) == "limit.count-area");
  CHECK(route_number(routes, Count())->size() == 3);
}
