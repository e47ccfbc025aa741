#include "search/tile_search.hpp"

#include <bit>

#include "search/family.hpp"

namespace tiaoma {
namespace {

// For each bit of a tile, how far its point is from the tile's corner in a row-major table.
using BitOffsets = std::array<int, 64>;

// Not inlined: a browser optimises a running function only from its next call on.
[[gnu::noinline]] void write_layer(const Wave& wave, const TileBoard& tiles, const BitOffsets& offsets,
                                   std::int32_t* steps) {
  const int depth = wave.depth();
  for (const Patch& patch : wave.layer()) {
    const int corner = tiles.size().index_of(tiles.corner_of(patch.tile));
    TileBits bits = patch.bits;
    do {
      steps[corner + offsets[std::countr_zero(bits)]] = depth;
      bits &= bits - 1;
    } while (bits != 0);
  }
}

}  // namespace

Wave& TileSearch::wave(Direction direction) {
  std::optional<Wave>& kept = direction == Direction::forward ? forward_ : backward_;
  if (!kept) kept.emplace(tiles_, piece_, direction);
  return *kept;
}

int TileSearch::steps(Point from, Point to) {
  Wave& ahead = wave(Direction::forward);
  Wave& behind = wave(Direction::backward);
  // The two layers must be in one grid to be compared. If every leap changes colour, they must also be of
  // one colour, which a first move from the other grid brings about.
  const bool head_start =
      family_of(piece_) == Family::knight && (from.row + from.col + to.row + to.col) % 2 != 0;
  ahead.start(from, head_start ? 1 : 0);
  behind.start(to, 0);
  if (head_start) ahead.advance();
  while (!behind.has_reached(ahead.layer())) {
    if (ahead.layer().empty() || behind.layer().empty()) return no_route;
    ahead.advance();
    behind.advance();
  }
  // The last round added two moves. One was enough if the waves still meet without the second.
  behind.take_back_layer();
  return ahead.depth() + behind.depth() - (behind.has_reached(ahead.layer()) ? 1 : 0);
}

void TileSearch::fill(Distances& distances, Point origin, Direction direction) {
  BitOffsets offsets;
  for (int bit = 0; bit < 64; ++bit) offsets[bit] = bit % 8 * distances.size.cols + bit / 8;
  Wave& search = wave(direction);
  for (search.start(origin, 0); !search.layer().empty(); search.advance()) {
    write_layer(search, tiles_, offsets, distances.steps.data());
  }
}

}  // namespace tiaoma
