#include <algorithm>

#include "search/few_leaps_search.hpp"
#include "search/queue_search.hpp"
#include "search/search.hpp"
#include "support.hpp"

using namespace tiaoma;
using namespace tiaoma::test;

namespace {

// One naive search for each origin.
std::vector<int> nearest_of_each(const naive::World& world, const std::vector<Point>& origins,
                                 Direction direction) {
  std::vector<int> nearest(world.size.area(), no_route);
  for (const Point origin : origins) {
    const std::vector<int> table = direction == Direction::forward ? naive::distances_from(world, origin)
                                                                   : naive::distances_to(world, origin);
    for (std::size_t i = 0; i < table.size(); ++i) {
      if (nearest[i] == no_route || (table[i] != no_route && table[i] < nearest[i])) nearest[i] = table[i];
    }
  }
  return nearest;
}

std::vector<Point> any_points(Random& random, Size size, int count) {
  std::vector<Point> points(count);
  for (Point& p : points) p = random.point(size);
  return points;
}

}  // namespace

TEST_CASE("one search from many origins gives the least of their own distances") {
  Random random(1);
  for (int round = 0; round < 120; ++round) {
    const Sample sample = random_sample(random, 14);
    const Size size = sample.board.size();
    CAPTURE(round, sample.board.piece().name);
    // It is reused, so that what each kind of search leaves behind meets every other kind.
    Search search(sample.board);
    for (int turn = 0; turn < 3; ++turn) {
      const std::vector<Point> origins = any_points(random, size, random.between(0, 4));
      const std::vector<int> from = nearest_of_each(sample.world, origins, Direction::forward);
      REQUIRE(search.distances_from(origins).steps == from);
      REQUIRE(search.distances_to(origins).steps ==
              nearest_of_each(sample.world, origins, Direction::backward));
      const Point start = random.point(size);
      const Point goal = random.point(size);
      REQUIRE(search.steps(start, goal) == naive::distances_from(sample.world, start)[size.index_of(goal)]);
    }
  }
}

TEST_CASE("tiles and the queue agree for any number of origins, on boards of many tiles") {
  Random random(2);
  for (int round = 0; round < 60; ++round) {
    const Board board = random_sample(random, 150).board;
    CAPTURE(round, board.piece().name);
    Search search(board);
    PaddedBoard padded(board);
    for (const int count : {3 * board.size().area(), 1, 2, 1, 300}) {
      const std::vector<Point> origins = any_points(random, board.size(), count);
      REQUIRE(search.distances_from(origins).steps ==
              queue_distances(padded, {origins, Direction::forward}).steps);
      REQUIRE(search.distances_to(origins).steps ==
              queue_distances(padded, {origins, Direction::backward}).steps);
      if (has_few_leaps(board.piece()))
        REQUIRE(few_leaps_distances(padded, {origins}).steps == search.distances_from(origins).steps);
    }
  }
}

TEST_CASE("a million origins are one search") {
  for (const char* piece : {"horse", "(1,4)"}) {
    const Board board = board_of({1000, 1000}, piece);
    std::vector<Point> origins;
    for (int i = 1; i < board.size().area(); ++i) origins.push_back(board.size().point_at(i));
    const Distances distances = Search(board).distances_from(origins);
    CHECK(distances.at({1, 1}) == 1);
    CHECK(std::ranges::count(distances.steps, 0) == std::ssize(origins));
  }
}
