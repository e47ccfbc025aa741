#pragma once

#include <optional>

#include "search/distances.hpp"
#include "search/tile_bfs.hpp"

namespace tiaoma {

// The bit-parallel search, for pieces that suit a TileBfs.
class TileSearch {
 public:
  explicit TileSearch(const Board& board) : piece_(board.piece()), tiles_(board) {}
  TileSearch(const TileSearch&) = delete;
  TileSearch& operator=(const TileSearch&) = delete;

  // Searches from both ends until they meet. The points must be free, and differ. See Search::steps_up_to.
  std::optional<int> steps(Point from, Point to, int most);
  Distances distances(const DistanceQuery& query);
  // Whether the search's first few dozen layers have only a point or two each, as along a single winding
  // route. A tile then does the work of 64 points to move one, and a queue is quicker.
  bool begins_with_thread(const DistanceQuery& query);

  // Builds its tables, if this is the first call.
  TileBfs& bfs(Direction direction);

 private:
  const Piece& piece_;
  TileBoard tiles_;
  std::optional<TileBfs> forward_;
  std::optional<TileBfs> backward_;
};

}  // namespace tiaoma
