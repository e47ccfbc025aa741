#include "search/band_table.hpp"

#include <bit>
#include <cstring>

namespace tiaoma {

BandTable::BandTable(const TileBoard& tiles)
    : tiles_(tiles),
      band_rows_(is_huge(tiles.size()) ? 4 : 1),
      table_(Distances::unreached({(tiles.size().rows + 3) / 4 * 4, tiles.size().cols})) {
  for (int bit = 0; bit < 64; ++bit) {
    const int row_in_band = bit & (band_rows_ - 1);
    offsets_[bit] = (bit % 8 - row_in_band) * table_.size.cols + bit / 8 * band_rows_ + row_in_band;
  }
}

void BandTable::write(std::span<const TilePoints> layer, int depth) {
  std::int32_t* steps = table_.steps.data();
  const int cols = table_.size.cols;
  for (const TilePoints& points : layer) {
    const Point corner = tiles_.corner_of(points.tile);
    const int first = (corner.row - 1) * cols + (corner.col - 1) * band_rows_;
    TileBits bits = points.bits;
    do {
      steps[first + offsets_[std::countr_zero(bits)]] = depth;
      bits &= bits - 1;
    } while (bits != 0);
  }
}

void BandTable::reorder() {
  const int cols = table_.size.cols;
  Scratch<std::int32_t> copy;
  std::int32_t* band = copy.reserve(4 * cols);
  for (int row = 0; row < table_.size.rows; row += 4) {
    std::int32_t* steps = table_.steps.data() + row * cols;
    std::memcpy(band, steps, sizeof *band * 4 * cols);
    for (int col = 0; col < cols; ++col) {
      steps[col] = band[4 * col];
      steps[col + cols] = band[4 * col + 1];
      steps[col + 2 * cols] = band[4 * col + 2];
      steps[col + 3 * cols] = band[4 * col + 3];
    }
  }
}

Distances BandTable::finish() {
  if (band_rows_ > 1) reorder();
  const Size size = tiles_.size();
  table_.steps.erase(table_.steps.begin() + size.area(), table_.steps.end());
  return {size, std::move(table_.steps)};
}

}  // namespace tiaoma
