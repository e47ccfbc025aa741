// Stones that lengthen a trip must break its present route, so the search tries only that route's points.
#include "analysis/block.hpp"

#include <utility>

#include "analysis/stones.hpp"
#include "model/limits.hpp"

namespace tiaoma {
namespace {

class BlockSearch {
 public:
  BlockSearch(const Puzzle& puzzle, int stones) : position_(puzzle, stones) {}

  Block run() {
    try_stones(empty_mask(position_.board().size()));
    return std::move(best_);
  }

 private:
  // `ruled_out` marks the points of which every use has been tried, so that no set comes up twice.
  void try_stones(std::vector<std::uint8_t> ruled_out) {
    const Player& player = position_.players().front();
    const int steps = position_.left_from(player.at);
    if (steps > best_.steps || (steps == best_.steps && placed_.size() < best_.stones.size()))
      best_ = {steps, placed_};
    if (player.stones == 0) return;
    const Size size = position_.board().size();
    for (const Point p : position_.route_points(0)) {
      if (std::exchange(ruled_out[size.index_of(p)], 1) != 0) continue;
      const GameMove turn{p, true};
      auto before = position_.make(turn);
      if (!before) continue;
      placed_.push_back(p);
      try_stones(ruled_out);
      if (player.stones == 0) keep_only_route(ruled_out);
      placed_.pop_back();
      position_.take_back(turn, *before);
    }
  }

  // To do better than the last stone just tried, another in its place must break the route that it left too.
  void keep_only_route(std::vector<std::uint8_t>& ruled_out) const {
    std::vector<std::uint8_t> kept(ruled_out.size(), 1);
    for (const Point p : position_.route_points(0)) {
      const int index = position_.board().size().index_of(p);
      kept[index] = ruled_out[index];
    }
    ruled_out.swap(kept);
  }

  Position position_;
  std::vector<Point> placed_;
  Block best_;
};

}  // namespace

Result<Block> best_block(const Puzzle& puzzle, int stones) {
  if (auto checked = check_stones(puzzle.board.size(), stones, limits::block_stones); !checked)
    return pass_on(checked);
  return BlockSearch(puzzle, stones).run();
}

}  // namespace tiaoma
