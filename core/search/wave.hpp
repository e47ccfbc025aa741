#pragma once

#include <span>

#include "search/gait.hpp"
#include "search/tile_board.hpp"

namespace tiaoma {

// A breadth-first search in one direction, 64 points at a time. It lists the tiles that its newest layer
// touches, so a layer costs what it holds, however large the board: a maze stays linear.
class Wave {
 public:
  static bool suits(const Piece& piece);

  // The piece must suit.
  Wave(TileBoard& board, const Piece& piece, Direction direction);

  // Forgets any earlier search, and makes a free point layer 0.
  void start(Point origin, int grid);
  // Moves on by one layer, and so to the other grid.
  void advance();

  [[nodiscard]] int depth() const { return depth_; }
  // The points that are depth() moves away. No point comes twice, and no patch is empty.
  [[nodiscard]] std::span<const Patch> layer() const { return {layer_.data(), layer_size_}; }

  // Whether any of these free points, in the grid of layer(), has been reached. Without (2,2) leaps, a grid
  // knows only its own layers, which are all the points of one colour.
  [[nodiscard]] bool has_reached(std::span<const Patch> patches) const;
  // Makes has_reached() overlook layer(). The search cannot go on after this.
  void take_back_layer();

 private:
  struct Tile {
    TileBits open;  // free, and in no layer so far
    TileBits hit;   // landed on by some leap, open or not
  };
  using Spread = Patch* (*)(Wave&);

  static Spread spread_for(const Piece& piece, Direction direction, Gait& gait);
  template <Gait TheGait>
  static Patch* spread(Wave& wave);
  Patch* collect(Patch* next);
  void close_in_other_grid();
  void reopen(int first, int last);

  const TileBoard& board_;
  int diagonal_;
  Spread spread_;
  const Gates* knight_gates_;
  const Gates* elephant_gates_;
  Scratch<Tile> tiles_;
  Scratch<Patch> layer_;
  Scratch<Patch> next_layer_;
  std::size_t layer_size_ = 0;
  Point origin_;
  int depth_ = 0;
};

}  // namespace tiaoma
