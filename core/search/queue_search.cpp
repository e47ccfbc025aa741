#include "search/queue_search.hpp"

#include <span>

namespace tiaoma {
namespace {

// A point or an offset, as an index into the padded board and into the row-major table.
struct Spot {
  int padded = 0;
  int plain = 0;
};

// One end of a search. It keeps two layers and no more, so a huge board needs no huge queue.
class Front {
 public:
  Front(PaddedBoard& board, const Piece& piece, Size size, Point origin, Direction direction,
        std::uint8_t mark)
      : bytes_(board.bytes()), mark_(mark), hops_(piece.leaps.size()), layer_(1) {
    for (std::size_t i = 0; i < hops_.size(); ++i) {
      const Leap& leap = piece.leaps[i];
      const Point landing = landing_of(leap, direction);
      for (const Point p : leap.blockers)
        blockers_.push_back(board.offset_of(blocker_of(leap, p, direction)));
      hops_[i] = {{board.offset_of(landing), landing.row * size.cols + landing.col},
                  static_cast<int>(blockers_.size() - leap.blockers.size()),
                  static_cast<int>(blockers_.size())};
    }
    layer_[0] = {board.index_of(origin), size.index_of(origin)};
    bytes_[layer_[0].padded] = mark;
  }

  [[nodiscard]] std::span<const Spot> layer() const { return {layer_.data(), layer_size_}; }

  // Moves on by one layer. Returns whether that landed on a point with the other end's mark.
  [[gnu::noinline]] bool advance(std::uint8_t other_mark) {
    const std::size_t most = hops_.size() * layer_size_;
    if (next_layer_.size() < most) next_layer_ = std::vector<Spot>(2 * most);
    std::uint8_t* bytes = bytes_;
    const std::uint8_t mark = mark_;
    const std::span<const Hop> hops = hops_;
    const int* blockers = blockers_.data();
    Spot* next = next_layer_.data();
    bool met = false;
    for (const Spot at : layer()) {
      for (const Hop& hop : hops) {
        const int to = at.padded + hop.landing.padded;
        const std::uint8_t byte = bytes[to];
        if (byte == mark || byte == PaddedBoard::wall) continue;
        int i = hop.first_blocker;
        while (i < hop.last_blocker && bytes[at.padded + blockers[i]] != PaddedBoard::wall) ++i;
        if (i < hop.last_blocker) continue;
        met |= byte == other_mark;
        bytes[to] = mark;
        *next++ = {to, at.plain + hop.landing.plain};
      }
    }
    layer_size_ = next - next_layer_.data();
    layer_.swap(next_layer_);
    return met;
  }

 private:
  struct Hop {
    Spot landing;
    int first_blocker;
    int last_blocker;  // one past
  };

  std::uint8_t* bytes_;
  std::uint8_t mark_;
  std::vector<Hop> hops_;
  std::vector<int> blockers_;
  std::vector<Spot> layer_;
  std::vector<Spot> next_layer_;
  std::size_t layer_size_ = 1;
};

}  // namespace

int queue_steps(PaddedBoard& board, const Piece& piece, Point from, Point to) {
  const std::uint8_t ahead_mark = board.new_marks();
  const std::uint8_t behind_mark = ahead_mark - 1;
  Front ahead(board, piece, {}, from, Direction::forward, ahead_mark);
  Front behind(board, piece, {}, to, Direction::backward, behind_mark);
  for (int steps = 1; !ahead.layer().empty() && !behind.layer().empty(); ++steps) {
    const bool ahead_is_smaller = ahead.layer().size() <= behind.layer().size();
    if (ahead_is_smaller ? ahead.advance(behind_mark) : behind.advance(ahead_mark)) return steps;
  }
  return no_route;
}

void queue_fill(PaddedBoard& board, const Piece& piece, Distances& distances, Point origin,
                Direction direction) {
  Front front(board, piece, distances.size, origin, direction, board.new_marks());
  for (int steps = 0; !front.layer().empty(); ++steps) {
    for (const Spot at : front.layer()) distances.steps[at.plain] = steps;
    front.advance(PaddedBoard::wall);
  }
}

}  // namespace tiaoma
