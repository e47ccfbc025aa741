#include "search/tile_moves.hpp"

#include <algorithm>
#include <bit>

#include "model/limits.hpp"

namespace tiaoma {
namespace {

// A longer leap would pass the overlapped tiles.
constexpr int most_reach = 3;
// Each takes 4 MB on the largest board.
constexpr int most_masks = 12;

// Points within reach of a piece, as the bits of a tile that has the piece at its row and column 3.
using Offsets = TileBits;

Offsets blockers_of(const Leap& leap, Direction direction) {
  Offsets offsets = 0;
  for (const Point blocker : leap.blockers) {
    const Point p = blocker_of(leap, blocker, direction);
    offsets |= Offsets{1} << (8 * (p.col + most_reach) + p.row + most_reach);
  }
  return offsets;
}

// The different sets of blockers among some leaps.
struct BlockerSets {
  std::array<Offsets, limits::leaps> sets;
  int count = 0;

  int add(Offsets offsets) {
    sets[count] = offsets;
    int slot = 0;
    while (sets[slot] != offsets) ++slot;
    count = std::max(count, slot + 1);
    return slot;
  }
};

}  // namespace

bool TileMoves::suits(const Piece& piece) {
  if (reach_of(piece) > most_reach) return false;
  BlockerSets forward;
  BlockerSets backward;
  for (const Leap& leap : piece.leaps) {
    forward.add(blockers_of(leap, Direction::forward));
    backward.add(blockers_of(leap, Direction::backward));
  }
  return std::max(forward.count, backward.count) <= most_masks;
}

TileMoves::TileMoves(const TileBoard& board, const Piece& piece, Direction direction) {
  BlockerSets blockers;
  LeapPair* pairs = pairs_.reserve(piece.leaps.size());
  LeapPair* single = nullptr;
  for (std::size_t i = 0, count = piece.leaps.size(); i < count; ++i) {
    const Leap& leap = piece.leaps[direction == Direction::forward ? i : count - 1 - i];
    const Point to = landing_of(leap, direction);
    const int mask = blockers.add(blockers_of(leap, direction));
    if (single != nullptr && single->rows == to.row) {
      single->cols[1] = to.col;
      single->masks[1] = mask;
      single = nullptr;
    } else {
      single = &pairs[pair_count_++];
      *single = {to.row, {to.col, to.col}, {mask, mask}};
    }
  }
  if (blockers.count == 1 && blockers.sets[0] == 0) return;
  mask_count_ = blockers.count;
  TileBits* masks = unblocked_.reserve(mask_count_ * board.tile_count());
  std::fill_n(masks, mask_count_ * board.tile_count(), ~TileBits{0});
  for (int slot = 0; slot < mask_count_; ++slot) {
    for (Offsets left = blockers.sets[slot]; left != 0; left &= left - 1) {
      const int bit = std::countr_zero(left);
      board.keep_where_free({bit % 8 - most_reach, bit / 8 - most_reach}, masks + slot, mask_count_);
    }
  }
}

}  // namespace tiaoma
