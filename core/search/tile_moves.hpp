#pragma once

#include <array>
#include <span>

#include "model/move.hpp"
#include "search/tile_board.hpp"

namespace tiaoma {

// A piece's leaps in one direction, as shifts of a tile's bits onto the four tiles that it overlaps.
class TileMoves {
 public:
  // Two leaps that go the same number of rows, and so share that shift. A leap without a partner comes twice.
  struct LeapPair {
    int rows = 0;
    std::array<int, 2> cols{};
    std::array<int, 2> masks{};                             // which of a tile's unblocked() each must pass
    TileBits lower = in_every_column(0xFFU << (4 + rows));  // where the northern tiles can be landed on

    bool operator==(const LeapPair&) const = default;
  };

  static bool suits(const Piece& piece);

  // The piece must suit.
  TileMoves(const TileBoard& board, const Piece& piece, Direction direction);

  // In (rows, cols) order.
  [[nodiscard]] std::span<const LeapPair> pairs() const { return {pairs_.data(), pair_count_}; }
  // How many masks each tile has; 0 if nothing can block the piece.
  [[nodiscard]] int mask_count() const { return mask_count_; }
  // Tile by tile, and for each set of blockers: the points from which all of those are free.
  [[nodiscard]] const TileBits* unblocked() const { return unblocked_.data(); }

 private:
  Scratch<LeapPair> pairs_;
  std::size_t pair_count_ = 0;
  int mask_count_ = 0;
  Scratch<TileBits> unblocked_;
};

}  // namespace tiaoma
