#include "search/tile_board.hpp"

#include <bit>
#include <cstring>

#include "model/limits.hpp"

namespace tiaoma {
namespace {

static_assert(std::endian::native == std::endian::little, "eight bytes in a row are read as one tile");

// The places along a side: those that touch the board, and an empty one at each end.
int places_along(int side) {
  return (side + 7) / 4 + 2;
}

TileBits load(const std::uint8_t* bytes) {
  TileBits bits = 0;
  std::memcpy(&bits, bytes, sizeof bits);
  return bits;
}

// Sets one bit in the byte of each column where this row of the mask is free.
void add_row(const std::uint8_t* mask, int cols, int bit, std::uint8_t* columns) {
  int col = 0;
  for (; col + 8 <= cols; col += 8) {
    const TileBits bits = load(columns + col) | (load(mask + col) ^ in_every_column(1)) << bit;
    std::memcpy(columns + col, &bits, sizeof bits);
  }
  for (; col < cols; ++col) columns[col] |= (mask[col] ^ 1) << bit;
}

// The 8×8 points that lie `side` off a tile, cut from the four tiles that it overlaps.
[[gnu::always_inline]] inline TileBits beside(const TileBits* north, const TileBits* south, Point side) {
  const auto cut = [&](const TileBits* pair) {
    return pair[0] >> 8 * (4 + side.col) | pair[1] << 8 * (4 - side.col);
  };
  const TileBits upper = in_every_column(0xFFU >> (4 + side.row));
  return (cut(north) >> (4 + side.row) & upper) | (cut(south) << (4 - side.row) & ~upper);
}

}  // namespace

TileBoard::TileBoard(const Board& board)
    : size_(board.size()),
      stride_(places_along(size_.cols) | 1),
      tile_count_(tile_at(places_along(size_.rows), 0) + 1) {
  std::fill_n(free_.reserve(tile_count_), tile_count_, 0);
  // The eight rows of the tiles at one y, as a byte for each column from column -7 on.
  std::array<std::uint8_t, limits::side + 32> columns;
  std::fill_n(columns.data(), 4 * stride_ + 4, 0);
  for (int y = 1; y < places_along(size_.rows) - 1; ++y) {
    // The upper four rows were the lower four of the tiles above.
    for (int at = 0; at < 4 * stride_; at += 8) {
      const TileBits bits = load(&columns[at]) >> 4 & in_every_column(0x0F);
      std::memcpy(&columns[at], &bits, sizeof bits);
    }
    for (int bit = 4, row = 4 * y - 3; bit < 8 && row <= size_.rows; ++bit, ++row) {
      add_row(&board.mask()[size_.index_of({row, 1})], size_.cols, bit, &columns[8]);
    }
    for (int x = y % 2; x < stride_; x += 2) free_[tile_at(y, x)] = load(&columns[4 * x]);
  }
}

void TileBoard::keep_where_free(Point side, TileBits* masks, int step) const {
  const int over = diagonal();
  const TileBits* free = free_.data();
  // The tiles left out are empty, so no leap starts there.
  for (int tile = over, last = tile_count_ - over; tile < last; ++tile)
    masks[tile * step] &= beside(free + tile - over, free + tile + over - 1, side);
}

TilePoints TileBoard::tile_points_of(Point p, int grid) const {
  const int row = p.row + 7 - 4 * grid;
  const int col = p.col + 7 - 4 * grid;
  return {TileBits{1} << (8 * (col % 8) + row % 8), tile_at(row / 8 * 2 + grid, col / 8 * 2 + grid)};
}

}  // namespace tiaoma
