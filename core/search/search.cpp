// Chooses a method for each question. docs/performance.md has the measurements behind the choices.
#include "search/search.hpp"

#include <limits>

#include "search/few_leaps_search.hpp"
#include "search/guided_search.hpp"
#include "search/lattice.hpp"
#include "search/queue_search.hpp"
#include "search/tile_search.hpp"

namespace tiaoma {

class Search::Methods {
 public:
  explicit Methods(const Board& board)
      : board_(board),
        lattice_(board.piece()),
        has_guide_(GuidedSearch::suits(board.piece())),
        suits_tiles_(TileMoves::suits(board.piece())) {}

  std::optional<int> steps(Point from, Point to, int most) {
    if (board_.has_obstacle(from) || board_.has_obstacle(to)) return no_route;
    if (from == to) return 0;
    if (!lattice_.contains(to - from) || lattice_.is_backward(to - from)) return no_route;
    if (has_guide_) {
      if (const auto found = guided().steps(from, to)) return found;
    }
    return suits_tiles_ ? tiles().steps(from, to, most) : queue_steps(padded(), from, to, most);
  }

  Distances distances(const DistanceQuery& query) {
    if (suits_few_leaps_search(query)) return few_leaps_distances(padded(), query);
    if (!suits_tiles_) return queue_distances(padded(), query);
    if (is_huge(board_.size())) build_all_tables();
    return tiles().begins_with_thread(query) ? queue_distances(padded(), query) : tiles().distances(query);
  }

 private:
  // Tiles fill up where there are many origins, and on a huge board they touch fewer pages of memory.
  [[nodiscard]] bool suits_few_leaps_search(const DistanceQuery& query) const {
    const Size size = board_.size();
    const bool tiles_win = is_huge(size) || 4 * std::ssize(query.origins) > size.rows + size.cols;
    return has_few_leaps(board_.piece()) && !(suits_tiles_ && tiles_win);
  }

  // Wasm memory only grows. A table built later would take a bite out of the gap left by freed distances,
  // and the next distances would then need as much again.
  void build_all_tables() {
    padded();
    for (const Direction direction : {Direction::forward, Direction::backward}) tiles().bfs(direction);
  }

  TileSearch& tiles() { return tiles_ ? *tiles_ : tiles_.emplace(board_); }
  PaddedBoard& padded() { return padded_ ? *padded_ : padded_.emplace(board_); }
  GuidedSearch& guided() { return guided_ ? *guided_ : guided_.emplace(padded(), board_.piece()); }

  const Board& board_;
  Lattice lattice_;
  bool has_guide_;
  bool suits_tiles_;
  std::optional<TileSearch> tiles_;
  std::optional<PaddedBoard> padded_;
  std::optional<GuidedSearch> guided_;
};

Search::Search(const Board& board) : methods_(std::make_unique<Methods>(board)) {}

Search::~Search() = default;

int Search::steps(Point from, Point to) {
  return steps_up_to(from, to, std::numeric_limits<int>::max()).value_or(no_route);
}

std::optional<int> Search::steps_up_to(Point from, Point to, int most) {
  return methods_->steps(from, to, most);
}

Distances Search::distances(const DistanceQuery& query) {
  return methods_->distances(query);
}

Distances Search::distances_from(Point start) {
  return distances_from(std::span(&start, 1));
}

Distances Search::distances_to(Point goal) {
  return distances_to(std::span(&goal, 1));
}

Distances Search::distances_from(std::span<const Point> starts) {
  return distances({starts, Direction::forward});
}

Distances Search::distances_to(std::span<const Point> goals) {
  return distances({goals, Direction::backward});
}

}  // namespace tiaoma
