#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "model/board.hpp"
#include "search/scratch.hpp"

namespace tiaoma {

// 8×8 points. Byte c is column c, and its bit r is row r.
using TileBits = std::uint64_t;

// The same 8 bits in every column.
constexpr TileBits in_every_column(unsigned rows) {
  return 0x0101010101010101ULL * (rows & 0xFFU);
}

// Some points of one tile.
struct TilePoints {
  TileBits bits = 0;
  int tile = 0;
};

// A board's free points, covered twice with tiles: grid 1 lies four rows and four columns off grid 0.
//
//     +-------+-------+
//     |   +---|---+   |    Leaps from a tile would reach nine tiles of its own grid, but they reach only
//     +---|---+---|---+    the four of the other grid that it overlaps. So a search changes grid with
//     |   +---|---+   |    every move.
//     +-------+-------+
//
// A tile's place (y, x) counts in fours: it starts at row 4y - 7 and column 4x - 7, and y and x are both
// even in grid 0 and both odd in grid 1. Its number is (y * stride + x) / 2. The stride is odd, which packs
// both grids into one array, with the four overlapped tiles at the same offsets from any tile. Empty tiles
// surround the board, so nothing needs a bounds check.
class TileBoard {
 public:
  explicit TileBoard(const Board& board);

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] int tile_count() const { return tile_count_; }
  [[nodiscard]] const TileBits* free() const { return free_.data(); }
  // Clears the points whose neighbour at `side` is not free, in a mask for each tile. The masks are `step`
  // apart.
  void keep_where_free(Point side, TileBits* masks, int step) const;

  // The overlapped tiles of tile t are t - diagonal() and the next to the north, and t + diagonal() and
  // the one before it to the south.
  [[nodiscard]] int diagonal() const { return (stride_ + 1) / 2; }

  [[nodiscard]] TilePoints tile_points_of(Point p, int grid) const;
  // The top left point, which can be off the board.
  [[nodiscard]] Point corner_of(int tile) const {
    return {4 * (2 * tile / stride_) - 7, 4 * (2 * tile % stride_) - 7};
  }

  // Calls visit(first, last) with runs of tiles that include all that hold a point within `reach` rows and
  // columns of `centre`. `last` is not part of the run.
  void for_runs_near(Point centre, int reach, auto visit) const {
    const int left = std::max(centre.col - reach, 1) / 4;
    const int right = (std::min(centre.col + reach, size_.cols) + 7) / 4;
    const int bottom = (std::min(centre.row + reach, size_.rows) + 7) / 4;
    for (int y = std::max(centre.row - reach, 1) / 4; y <= bottom; ++y) {
      visit(tile_at(y, left), tile_at(y, right) + 1);
    }
  }

 private:
  [[nodiscard]] int tile_at(int y, int x) const { return (y * stride_ + x) / 2; }

  Size size_;
  int stride_;
  int tile_count_;
  Scratch<TileBits> free_;
};

}  // namespace tiaoma
