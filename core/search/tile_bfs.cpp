#include "search/tile_bfs.hpp"

#include "search/open_board.hpp"
#include "search/tile_pair.hpp"

namespace tiaoma {
namespace {

using namespace tile_pair;

// The neighbour that a blocker of this kind stands on, for a (1,2) or (2,2) leap.
constexpr Point blocker_side(BlockerKind kind, Point landing) {
  if (kind == BlockerKind::straight) return {landing.row / 2, landing.col / 2};
  return {landing.row > 0 ? 1 : -1, landing.col > 0 ? 1 : -1};
}

// Whether a rule has exactly this piece's leaps and blockers.
bool describes(TileMoveRule rule, const Piece& piece, Direction direction) {
  if (family_of(piece) != (rule.elephant ? Family::knight_and_elephant : Family::knight)) return false;
  return std::ranges::all_of(piece.leaps, [&](const Leap& leap) {
    const Point landing = landing_of(leap, direction);
    const bool is_knights = (landing.row + landing.col) % 2 != 0;
    const BlockerKind kind = is_knights ? rule.knight_blocker : BlockerKind::diagonal;
    if (leap.blockers.empty() || kind == BlockerKind::none)
      return leap.blockers.empty() && kind == BlockerKind::none;
    return blocker_of(leap, leap.blockers.front(), direction) == blocker_side(kind, landing);
  });
}

// A layer of this many entries or fewer, as in a corridor, lists its landings at once. A wider one first
// merges them in Tile::hit, or its entries would split into ever more and smaller ones.
constexpr std::size_t thin_layer = 2;
// Enough for what follows a thin layer, and for any layer of a small board.
constexpr std::size_t first_capacity = 256;

// Those of a tile's points that nothing blocks from this leap, moved by its rows.
template <BlockerKind Kind>
[[gnu::always_inline]] inline Tall leave(Source from, const UnblockedMasks* masks, int tile, Point landing) {
  if constexpr (Kind != BlockerKind::none)
    from &= source(masks[tile][mask_slot(blocker_side(Kind, landing))]);
  return down(from, landing.row);
}

// The leaps of one atom that go this many columns: one up and one down.
template <BlockerKind Kind>
[[gnu::always_inline]] inline Tall leave_both(Source from, const UnblockedMasks* masks, int tile, int rows,
                                              int cols) {
  return leave<Kind>(from, masks, tile, {-rows, cols}) | leave<Kind>(from, masks, tile, {rows, cols});
}

}  // namespace

// Makes every leap from the current layer. For a thin one, it returns the end of the next layer.
template <TileMoveRule Rule>
TilePoints* TileBfs::spread(TileBfs& bfs) {
  constexpr BlockerKind kind = Rule.knight_blocker;
  const int diagonal = bfs.diagonal_;
  const UnblockedMasks* knight_masks = bfs.knight_masks_;
  const UnblockedMasks* elephant_masks = bfs.elephant_masks_;
  Tile* tiles = bfs.tiles_.data();
  TilePoints* next = bfs.next_layer_.data();
  const bool thin = bfs.layer_size_ <= thin_layer;
  const auto take = [&](int tile, TileBits landed) {
    const TileBits found = landed & tiles[tile].open;
    if (found == 0) return;
    tiles[tile].open ^= found;
    *next++ = {found, tile};
  };
  for (const TilePoints& points : bfs.layer()) {
    const int tile = points.tile;
    const Source from = source(points.bits);
    const auto narrow = [&](int cols) { return split(leave_both<kind>(from, knight_masks, tile, 2, cols)); };
    const auto wide = [&](int cols) {
      const Tall knights = leave_both<kind>(from, knight_masks, tile, 1, cols);
      if constexpr (!Rule.elephant) return split(knights);
      return split(knights | leave_both<BlockerKind::diagonal>(from, elephant_masks, tile, 2, cols));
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
void TileBfs::close_in_other_grid() {
  const int diagonal = diagonal_;
  Tile* tiles = tiles_.data();
  for (const TilePoints& points : layer()) {
    const Pair still = split(down(source(points.bits), 0));
    Tile* north = tiles + points.tile - diagonal;
    Tile* south = tiles + points.tile + diagonal - 1;
    north[0].open &= ~west_part(still, 0)[0];
    north[1].open &= ~east_part(still, 0)[0];
    south[0].open &= ~west_part(still, 0)[1];
    south[1].open &= ~east_part(still, 0)[1];
  }
}

// Null for a piece that does not suit.
TileBfs::Spread TileBfs::spread_for(const Piece& piece, Direction direction, TileMoveRule& rule) {
  static constexpr auto entry = []<TileMoveRule Rule>() { return std::pair{Rule, &spread<Rule>}; };
  static constexpr std::array known{
      entry.operator()<TileMoveRule{BlockerKind::none, false}>(),
      entry.operator()<TileMoveRule{BlockerKind::straight, false}>(),
      entry.operator()<TileMoveRule{BlockerKind::diagonal, false}>(),
      entry.operator()<TileMoveRule{BlockerKind::straight, true}>(),
      entry.operator()<TileMoveRule{BlockerKind::diagonal, true}>(),
  };
  for (const auto& [candidate, function] : known) {
    rule = candidate;
    if (describes(rule, piece, direction)) return function;
  }
  return nullptr;
}

bool TileBfs::suits(const Piece& piece) {
  TileMoveRule rule;
  return spread_for(piece, Direction::forward, rule) != nullptr;
}

TileBfs::TileBfs(TileBoard& board, const Piece& piece, Direction direction)
    : board_(board), diagonal_(board.diagonal()) {
  TileMoveRule rule;
  spread_ = spread_for(piece, direction, rule);
  knight_masks_ = board.unblocked_masks(rule.knight_blocker);
  elephant_masks_ = board.unblocked_masks(rule.elephant ? BlockerKind::diagonal : BlockerKind::none);
  tiles_.reserve(board.tile_count());
  layer_.reserve(first_capacity);
  next_layer_.reserve(first_capacity);
  reopen(0, board.tile_count());
}

void TileBfs::reopen(int first, int last) {
  const TileBits* free = board_.free();
  Tile* tiles = tiles_.data();
  for (int tile = first; tile < last; ++tile) tiles[tile] = {free[tile], 0};
}

void TileBfs::start(Point origin, int grid) {
  // Only what the last search can have reached, so that a short trip on a huge board stays cheap.
  board_.for_runs_near(origin_, 2 * depth_ + 1, [&](int first, int last) { reopen(first, last); });
  origin_ = origin;
  depth_ = 0;
  layer_[0] = board_.tile_points_of(origin, grid);
  layer_size_ = 1;
  tiles_[layer_[0].tile].open &= ~layer_[0].bits;
}

// Lists what is new around the current layer, one entry to a tile. Returns the end of the list.
TilePoints* TileBfs::collect(TilePoints* next) {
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
  for (const TilePoints& points : layer()) {
    const int tile = points.tile;
    take(tile - diagonal);
    take(tile - diagonal + 1);
    take(tile + diagonal - 1);
    take(tile + diagonal);
  }
  return next;
}

void TileBfs::advance() {
  if (elephant_masks_ != nullptr) close_in_other_grid();
  const TilePoints* end = spread_(*this);
  if (layer_size_ > thin_layer) end = collect(next_layer_.reserve(4 * layer_size_));
  layer_size_ = end - next_layer_.data();
  layer_.swap(next_layer_);
  ++depth_;
}

bool TileBfs::has_reached(std::span<const TilePoints> entries) const {
  TileBits reached = 0;
  for (const TilePoints& points : entries) reached |= points.bits & ~tiles_[points.tile].open;
  return reached != 0;
}

void TileBfs::take_back_layer() {
  for (const TilePoints& points : layer()) tiles_[points.tile].open |= points.bits;
}

}  // namespace tiaoma
