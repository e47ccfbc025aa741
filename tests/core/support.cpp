#include "support.hpp"

#include <algorithm>

#include "notation/diagram.hpp"
#include "notation/piece_text.hpp"

namespace tiaoma::test {

const std::vector<KnownPiece>& known_pieces() {
  static const std::vector<KnownPiece> pieces{
      {"horse", {{2, 1, true}}},
      {"knight", {{2, 1, false}}},
      {"horse-elephant", {{2, 1, true}, {2, 2, true}}},
      {"elephant", {{2, 2, true}}},
      {"camel", {{3, 1, false}}},
      {"zebra", {{3, 2, false}}},
      {"janggi-elephant", {{3, 2, true}}},
      {"K", {{1, 0, false}, {1, 1, false}}},
      {"NnA", {{2, 1, false}, {2, 2, true}}},
      {"W(1,4)", {{1, 0, false}, {4, 1, false}}},
      {"nDnHFnG", {{2, 0, true}, {3, 0, true}, {1, 1, false}, {3, 3, true}}},
      {"n(2,5)nC", {{5, 2, true}, {3, 1, true}}},
  };
  return pieces;
}

Sample make_sample(Random& random, Size size, const KnownPiece& piece, int obstacle_percent) {
  Sample sample{board_of(size, piece.text), {size, piece.atoms, {}}};
  sample.world.obstacles.assign(size.rows, std::vector<bool>(size.cols));
  for (const Point p : sample.world.points()) {
    if (!random.percent(obstacle_percent)) continue;
    sample.board.set_obstacle(p);
    sample.world.obstacles[p.row - 1][p.col - 1] = true;
  }
  return sample;
}

Sample random_sample(Random& random, int longest_side) {
  const Size size{random.between(1, longest_side), random.between(1, longest_side)};
  const KnownPiece& piece = known_pieces()[random.between(0, static_cast<int>(known_pieces().size()) - 1)];
  return make_sample(random, size, piece, random.between(0, 5) * random.between(0, 9));
}

Puzzle random_puzzle(Random& random, int longest_side) {
  Board board = random_sample(random, longest_side).board;
  std::vector<Point> starts(random.between(1, 8));
  for (Point& start : starts) start = random.point(board.size());
  const Point goal = random.point(board.size());
  Warnings warnings;
  return make_puzzle(std::move(board), starts, goal, warnings).value();
}

Board board_of(Size size, std::string_view piece, const std::vector<Point>& obstacles) {
  Board board = Board::make(size, parse_piece(Cursor(piece)).value()).value();
  for (const Point p : obstacles) board.set_obstacle(p);
  return board;
}

Puzzle puzzle_of(std::string_view diagram) {
  Warnings warnings;
  return parse_diagram(diagram, warnings).value();
}

bool same_puzzle(const Puzzle& a, const Puzzle& b) {
  return a.board.size() == b.board.size() && a.board.piece().name == b.board.piece().name &&
         std::ranges::equal(a.board.mask(), b.board.mask()) && a.starts == b.starts && a.goal == b.goal;
}

}  // namespace tiaoma::test
