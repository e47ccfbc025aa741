#include "search/search.hpp"

#include "support.hpp"

using namespace tiaoma;
using namespace tiaoma::test;

TEST_CASE("blocking makes a trip one-way") {
  const Board board = board_of({2, 3}, "horse", {{1, 2}});
  Search search(board);
  CHECK(search.steps({2, 3}, {1, 1}) == 1);
  CHECK(search.steps({1, 1}, {2, 3}) == no_route);
  CHECK(search.distances_to({1, 1}).at({2, 3}) == 1);
  CHECK(search.distances_from({1, 1}).at({2, 3}) == no_route);
}

TEST_CASE("an obstacle has no distance even to itself, and a free point has 0") {
  const Board board = board_of({3, 3}, "knight", {{1, 2}});
  Search search(board);
  CHECK(search.steps({1, 2}, {1, 2}) == no_route);
  CHECK(search.steps({2, 2}, {2, 2}) == 0);
}

TEST_CASE("distances agree with the naive solver") {
  for (int seed = 0; seed < 400; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const auto [board, world] = random_sample(random, seed < 50 ? 2 : 14);
    Search search(board);
    const Point a = random.point(board.size());
    const Point b = random.point(board.size());
    const std::vector<int> from_a = naive::distances_from(world, a);
    REQUIRE(search.distances_from(a).steps == from_a);
    REQUIRE(search.distances_to(b).steps == naive::distances_to(world, b));
    REQUIRE(search.steps(a, b) == from_a[board.size().index_of(b)]);
  }
}

TEST_CASE("any byte but 0 in a mask is an obstacle") {
  Board board = board_of({7, 37}, "knight");
  std::vector<std::uint8_t> mask(board.size().area());
  for (std::size_t i = 0; i < mask.size(); ++i) mask[i] = static_cast<std::uint8_t>(i);
  board.set_mask(mask);
  for (std::size_t i = 0; i < mask.size(); ++i) REQUIRE(board.mask()[i] == (i % 256 == 0 ? 0 : 1));
}
