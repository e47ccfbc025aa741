#include "search/wave.hpp"

#include "search/tile_pair.hpp"

namespace tiaoma {
namespace {

using namespace tile_pair;

// A layer of this many patches or fewer, as in a corridor, lists its landings at once. A wider one first
// merges them in Tile::hit, or its patches would split into ever more and smaller ones.
constexpr std::size_t thin_layer = 2;
// Enough for what follows a thin layer, and for any layer of a small board.
constexpr std::size_t first_capacity = 256;

// Those of a tile's points that nothing blocks from this leap, moved by its rows.
template <GateKind Kind>
[[gnu::always_inline]] inline Tall leave(Source from, const Gates* gates, int tile, Point landing) {
  if constexpr (Kind != GateKind::none) from &= source(gates[tile][gate_slot(gate_side(Kind, landing))]);
  return down(from, landing.row);
}

// The leaps of one atom that go this many columns: one up and one down.
template <GateKind Kind>
[[gnu::always_inline]] inline Tall leave_both(Source from, const Gates* gates, int tile, int rows, int cols) {
  return leave<Kind>(from, gates, tile, {-rows, cols}) | leave<Kind>(from, gates, tile, {rows, cols});
}

}  // namespace

// Makes every leap from the current layer. For a thin one, it returns the end of the next layer.
template <Gait TheGait>
Patch* Wave::spread(Wave& wave) {
  constexpr GateKind kind = TheGait.knight_gate;
  const int diagonal = wave.diagonal_;
  const Gates* knight_gates = wave.knight_gates_;
  const Gates* elephant_gates = wave.elephant_gates_;
  Tile* tiles = wave.tiles_.data();
  Patch* next = wave.next_layer_.data();
  const bool thin = wave.layer_size_ <= thin_layer;
  const auto take = [&](int tile, TileBits landed) {
    const TileBits found = landed & tiles[tile].open;
    if (found == 0) return;
    tiles[tile].open ^= found;
    *next++ = {found, tile};
  };
  for (const Patch& patch : wave.layer()) {
    const int tile = patch.tile;
    const Source from = source(patch.bits);
    const auto narrow = [&](int cols) { return split(leave_both<kind>(from, knight_gates, tile, 2, cols)); };
    const auto wide = [&](int cols) {
      const Tall knights = leave_both<kind>(from, knight_gates, tile, 1, cols);
      if constexpr (!TheGait.elephant) return split(knights);
      return split(knights | leave_both<GateKind::diagonal>(from, elephant_gates, tile, 2, cols));
    };
    const std::array by{wide(-2), narrow(-1), narrow(1), wide(2)};
    const Pair west = west_part(by[0], -2) | west_part(by[1], -1) | west_part(by[2], 1) | west_part(by[3], 2);
    const Pair east = east_part(by[0], -2) | east_part(by[1], -1) | east_part(by[2], 1) | east_part(by[3], 2);
    if (thin) {
      take(tile - diagonal, west[0]);
      take(tile - diagonal + 1, east[0]);
      take(tile + diagonal - 1, west[1]);
      take(tile + diagonal, east[1]);
    } else {
      tiles[tile - diagonal].hit |= west[0];
      tiles[tile - diagonal + 1].hit |= east[0];
      tiles[tile + diagonal - 1].hit |= west[1];
      tiles[tile + diagonal].hit |= east[1];
    }
  }
  return next;
}

// A (2,2) leap keeps its colour, so the points of a layer could be found again in the other grid.
void Wave::close_in_other_grid() {
  const int diagonal = diagonal_;
  Tile* tiles = tiles_.data();
  for (const Patch& patch : layer()) {
    const Pair still = split(down(source(patch.bits), 0));
    Tile* north = tiles + patch.tile - diagonal;
    Tile* south = tiles + patch.tile + diagonal - 1;
    north[0].open &= ~west_part(still, 0)[0];
    north[1].open &= ~east_part(still, 0)[0];
    south[0].open &= ~west_part(still, 0)[1];
    south[1].open &= ~east_part(still, 0)[1];
  }
}

// Null for a piece that does not suit.
Wave::Spread Wave::spread_for(const Piece& piece, Direction direction, Gait& gait) {
  static constexpr auto entry = []<Gait TheGait>() { return std::pair{TheGait, &spread<TheGait>}; };
  static constexpr std::array known{
      entry.operator()<Gait{GateKind::none, false}>(),
      entry.operator()<Gait{GateKind::straight, false}>(),
      entry.operator()<Gait{GateKind::diagonal, false}>(),
      entry.operator()<Gait{GateKind::straight, true}>(),
      entry.operator()<Gait{GateKind::diagonal, true}>(),
  };
  for (const auto& [candidate, function] : known) {
    gait = candidate;
    if (describes(gait, piece, direction)) return function;
  }
  return nullptr;
}

bool Wave::suits(const Piece& piece) {
  Gait gait;
  return spread_for(piece, Direction::forward, gait) != nullptr;
}

Wave::Wave(TileBoard& board, const Piece& piece, Direction direction)
    : board_(board), diagonal_(board.diagonal()) {
  Gait gait;
  spread_ = spread_for(piece, direction, gait);
  knight_gates_ = board.gates(gait.knight_gate);
  elephant_gates_ = board.gates(gait.elephant ? GateKind::diagonal : GateKind::none);
  tiles_.reserve(board.tile_count());
  layer_.reserve(first_capacity);
  next_layer_.reserve(first_capacity);
  reopen(0, board.tile_count());
}

void Wave::reopen(int first, int last) {
  const TileBits* free = board_.free();
  Tile* tiles = tiles_.data();
  for (int tile = first; tile < last; ++tile) tiles[tile] = {free[tile], 0};
}

void Wave::start(Point origin, int grid) {
  // Only what the last search can have reached, so that a short trip on a huge board stays cheap.
  board_.for_runs_near(origin_, 2 * depth_ + 1, [&](int first, int last) { reopen(first, last); });
  origin_ = origin;
  depth_ = 0;
  layer_[0] = board_.patch_of(origin, grid);
  layer_size_ = 1;
  tiles_[layer_[0].tile].open &= ~layer_[0].bits;
}

// Lists what is new around the current layer, one patch to a tile. Returns the end of the list.
Patch* Wave::collect(Patch* next) {
  const int diagonal = diagonal_;
  Tile* tiles = tiles_.data();
  // Without a branch, which would often be mispredicted. A second look at a tile finds nothing new.
  const auto take = [&](int tile) {
    const TileBits open = tiles[tile].open;
    const TileBits found = tiles[tile].hit & open;
    tiles[tile].open = open ^ found;
    next->bits = found;
    next->tile = tile;
    next += found != 0 ? 1 : 0;
  };
  for (const Patch& patch : layer()) {
    const int tile = patch.tile;
    take(tile - diagonal);
    take(tile - diagonal + 1);
    take(tile + diagonal - 1);
    take(tile + diagonal);
  }
  return next;
}

void Wave::advance() {
  if (elephant_gates_ != nullptr) close_in_other_grid();
  const Patch* end = spread_(*this);
  if (layer_size_ > thin_layer) end = collect(next_layer_.reserve(4 * layer_size_));
  layer_size_ = end - next_layer_.data();
  layer_.swap(next_layer_);
  ++depth_;
}

bool Wave::has_reached(std::span<const Patch> patches) const {
  TileBits reached = 0;
  for (const Patch& patch : patches) reached |= patch.bits & ~tiles_[patch.tile].open;
  return reached != 0;
}

void Wave::take_back_layer() {
  for (const Patch& patch : layer()) tiles_[patch.tile].open |= patch.bits;
}

}  // namespace tiaoma
