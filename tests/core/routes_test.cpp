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
    std::set<std::pair<Point, Point>> listed;
    for (const auto [from, bits] : routes.all_leaps()) {
      for (std::size_t i = 0; i < board.piece().leaps.size(); ++i) {
        if ((bits >> i & 1) != 0) REQUIRE(listed.emplace(from, from + board.piece().leaps[i].offset).second);
      }
    }
    REQUIRE(listed == leaps);
    const auto past_last = route_number(routes, Count(std::to_string(expected.size())));
    REQUIRE(outcome_of(past_last) == (expected.empty() ? "ok" : "route-index"));
    with_choice += expected.size() > 1 ? 1 : 0;
  }
  CHECK(with_choice > 50);
}

TEST_CASE("a trip that is searched alone has the routes that a search of the whole board finds") {
  int in_part = 0;
  int stopped_early = 0;
  for (int seed = 0; seed < 120; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Size size{random.between(70, 110), random.between(70, 110)};
    const KnownPiece piece =
        seed % 2 == 0 ? known_pieces()[seed / 2 % known_pieces().size()] : random_piece(random);
    const Board board = make_sample(random, size, piece, random.between(0, 3) * 11).board;
    Solver alone(board);
    Solver whole(board);
    std::vector<Point> goals;
    for (int trip = 0; trip < 8; ++trip) {
      // Every other trip keeps the goals, and so may find what the last one left.
      if (trip % 2 == 0) goals = {random.point(size)};
      if (trip == 6) goals.push_back(random.point(size));
      const int spread = 1 << trip;
      const Point start{std::clamp(goals[0].row + random.between(-spread, spread), 1, size.rows),
                        std::clamp(goals[0].col + random.between(-spread, spread), 1, size.cols)};
      CAPTURE(start, goals);
      const Distances& everywhere = whole.distances_to(goals);
      const Routes expected = whole.routes(start, goals);
      const Routes routes = alone.routes(start, goals);
      REQUIRE(routes.first() == expected.first());
      REQUIRE(routes.all_leaps() == expected.all_leaps());
      REQUIRE(count_routes(routes)->text() == count_routes(expected)->text());
      if (routes.length() <= 0) continue;
      const Distances& searched = routes.distances().table;
      in_part += searched.size != size ? 1 : 0;
      stopped_early += searched.size == size && searched.steps != everywhere.steps ? 1 : 0;
    }
    REQUIRE(alone.distances_to(goals).steps == whole.distances_to(goals).steps);
  }
  CHECK(in_part > 100);
  CHECK(stopped_early > 20);
}

TEST_CASE("routes stay right while their solver answers for other starts") {
  Solver solver(board_of({200, 200}, "knight"));
  const Routes near = solver.routes({2, 3}, {1, 1});
  const Routes far = solver.routes({9, 9}, {1, 1});
  CHECK(near.first() == Route{{2, 3}, {1, 1}});
  CHECK(far.length() == 6);
}

TEST_CASE("one leap on a large board searches only the points around it") {
  Solver solver(board_of({1000, 1000}, "horse"));
  const Routes routes = solver.routes({500, 500}, {501, 502});
  CHECK(routes.first() == Route{{500, 500}, {501, 502}});
  CHECK(routes.distances().table.size.area() <= 9);
}

TEST_CASE("a count with as many leaps as a piece can have carries between its limbs") {
  // Each of 15 moves goes down a row, and up to 31 columns left or 32 right: 64^15 ways, if no edge is near.
  std::string piece;
  for (int col = -31; col <= 32; ++col) piece += "[1," + std::to_string(col) + "]";
  Solver solver(board_of({16, 1000}, piece));
  std::vector<Point> last_row;
  for (int col = 1; col <= 1000; ++col) last_row.push_back({16, col});
  CHECK(count_routes(solver.routes({1, 500}, last_row))->text() == "1237940039285380274899124224");
}

TEST_CASE("counts are exact past 64 bits, and a large number picks its route") {
  CHECK(count_diamonds(100)->text() == "1267650600228229401496703205376");
  Solver solver(board_of({3, 201}, "F"));
  // 2^99 + 1: the low way round the first diamond and the last, and the high way round the others.
  const Route route =
      route_number(solver.routes({2, 1}, {2, 201}), Count("633825300114114700748351602689")).value();
  for (int i = 1; i < 200; i += 2) CHECK(route[i].row == (i == 1 || i == 199 ? 3 : 1));
}

TEST_CASE("counts borrow across limbs") {
  Count count("1000000000000000000");
  CHECK(count.text() == "1000000000000000000");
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
