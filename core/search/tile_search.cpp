#include "search/tile_search.hpp"

#include <bit>

#include "search/band_table.hpp"
#include "search/lattice.hpp"

namespace tiaoma {

TileBfs& TileSearch::bfs(Direction direction) {
  std::optional<TileBfs>& kept = direction == Direction::forward ? forward_ : backward_;
  if (!kept) kept.emplace(tiles_, piece_, direction);
  return *kept;
}

std::optional<int> TileSearch::steps(Point from, Point to, int most) {
  TileBfs& ahead = bfs(Direction::forward);
  TileBfs& behind = bfs(Direction::backward);
  // The two layers must be in one grid to be compared. If every leap changes colour, they must also be of
  // one colour, which a first move from the other grid brings about.
  const Point weights = colouring_of(piece_);
  const bool head_start = (weights.row * (from.row + to.row) + weights.col * (from.col + to.col)) % 2 != 0;
  ahead.start({&from, 1}, head_start ? 1 : 0);
  behind.start({&to, 1}, 0);
  if (head_start) ahead.advance();
  while (!behind.has_reached(ahead.layer())) {
    if (ahead.layer().empty() || behind.layer().empty()) return no_route;
    if (ahead.depth() + behind.depth() >= most) return std::nullopt;
    ahead.advance();
    behind.advance();
  }
  // The last round added two moves. One was enough if the searches still meet without the second.
  behind.take_back_layer();
  return ahead.depth() + behind.depth() - (behind.has_reached(ahead.layer()) ? 1 : 0);
}

Distances TileSearch::distances(const DistanceQuery& query) {
  TileBfs& search = bfs(query.direction);
  BandTable table(tiles_);
  for (search.start(query.origins, 0); !search.layer().empty(); search.advance()) {
    table.write(search.layer(), search.depth());
    if (!query.until) continue;
    const TilePoints last = tiles_.tile_points_of(*query.until, search.depth() % 2);
    if (search.has_reached({&last, 1})) break;
  }
  return table.finish();
}

bool TileSearch::begins_with_thread(const DistanceQuery& query) {
  constexpr int layers = 48;
  constexpr int most_points = 3;  // a thread goes both ways from its origin
  if (query.origins.size() > 1) return false;
  TileBfs& search = bfs(query.direction);
  int points = 0;
  for (search.start(query.origins, 0); search.depth() < layers; search.advance()) {
    for (const TilePoints& entry : search.layer()) points += std::popcount(entry.bits);
    if (search.layer().empty() || points > most_points * (search.depth() + 3)) return false;
  }
  return true;
}

}  // namespace tiaoma
