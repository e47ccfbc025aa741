#pragma once

#include <span>

#include "model/move.hpp"
#include "search/tile_board.hpp"

namespace tiaoma {

// What the search of tiles must know about a piece, going in one direction.
struct TileMoveRule {
  // Where the blocker of a (1,2) leap lies. The horse's is straight ahead, but diagonal when going backward.
  BlockerKind knight_blocker = BlockerKind::none;
  // Whether there are (2,2) leaps too, each blocked by the point that it passes.
  bool elephant = false;
};

// A breadth-first search in one direction, 64 points at a time. It lists the tiles that its newest layer
// touches, so a layer costs what it holds, however large the board: a maze stays linear.
class TileBfs {
 public:
  static bool suits(const Piece& piece);

  // The piece must suit.
  TileBfs(TileBoard& board, const Piece& piece, Direction direction);

  // Forgets any earlier search, and makes a free point layer 0.
  void start(Point origin, int grid);
  // Moves on by one layer, and so to the other grid.
  void advance();

  [[nodiscard]] int depth() const { return depth_; }
  // The points that are depth() moves away. No point comes twice, and no entry is empty.
  [[nodiscard]] std::span<const TilePoints> layer() const { return {layer_.data(), layer_size_}; }

  // Whether any of these free points, in the grid of layer(), has been reached. Without (2,2) leaps, a grid
  // knows only its own layers, which are all the points of one colour.
  [[nodiscard]] bool has_reached(std::span<const TilePoints> entries) const;
  // Makes has_reached() overlook layer(). The search cannot go on after this.
  void take_back_layer();

 private:
  struct Tile {
    TileBits open;  // free, and in no layer so far
    TileBits hit;   // landed on by some leap, open or not
  };
  using Spread = TilePoints* (*)(TileBfs&);

  static Spread spread_for(const Piece& piece, Direction direction, TileMoveRule& rule);
  template <TileMoveRule Rule>
  static TilePoints* spread(TileBfs& bfs);
  TilePoints* collect(TilePoints* next);
  void close_in_other_grid();
  void reopen(int first, int last);

  const TileBoard& board_;
  int diagonal_;
  Spread spread_;
  const UnblockedMasks* knight_masks_;
  const UnblockedMasks* elephant_masks_;
  Scratch<Tile> tiles_;
  Scratch<TilePoints> layer_;
  Scratch<TilePoints> next_layer_;
  std::size_t layer_size_ = 0;
  Point origin_;
  int depth_ = 0;
};

}  // namespace tiaoma
