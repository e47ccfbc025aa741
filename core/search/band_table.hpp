#pragma once

#include <array>
#include <span>

#include "search/distances.hpp"
#include "search/tile_board.hpp"

namespace tiaoma {

// Distances while a search of tiles writes them: in bands of rows, and column by column within a band.
//
// Usually a band is one row, which is plain row-major order. But on a huge board each row has memory pages
// of its own, and a layer touches more pages than the processor keeps track of. There a band is four rows,
// so that a tile is two runs of memory and not eight, which is worth putting the table in order afterwards.
class BandTable {
 public:
  explicit BandTable(const TileBoard& tiles);

  void write(std::span<const TilePoints> layer, int depth);
  // Puts the table in row-major order, in place, and gives it away.
  Distances finish();

 private:
  void reorder();

  const TileBoard& tiles_;
  int band_rows_;
  Distances table_;  // with the last band made whole
  // For each bit of a tile, how far its point is from the tile's corner.
  std::array<int, 64> offsets_;
};

}  // namespace tiaoma
