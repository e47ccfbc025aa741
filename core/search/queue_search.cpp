#include "search/queue_search.hpp"

#include <algorithm>
#include <span>

#include "search/padded_leaps.hpp"

namespace tiaoma {
namespace {

// One end of a search. It keeps two layers and no more, so a huge board needs no huge queue. Points are
// indices into the padded board.
class Frontier {
 public:
  Frontier(PaddedBoard& padded, std::span<const Point> origins, Direction direction, std::uint8_t mark)
      : bytes_(padded.bytes()), mark_(mark), area_(padded.board().size().area()), leaps_(padded, direction) {
    int* first_layer = layer_.reserve(origins.size());
    for (const Point origin : origins) {
      const int at = padded.index_of(origin);
      if (bytes_[at] == mark || bytes_[at] == PaddedBoard::wall) continue;
      bytes_[at] = mark;
      first_layer[layer_size_++] = at;
    }
  }

  [[nodiscard]] std::span<const int> layer() const { return {layer_.data(), layer_size_}; }

  // Moves on by one layer. Returns whether that landed on a point with the other end's mark.
  bool advance_to_meet(std::uint8_t other_mark) {
    const std::uint8_t mark = mark_;
    bool met = false;
    advance([=](std::uint8_t byte) { return byte != mark && byte != PaddedBoard::wall; },
            [&](std::uint8_t byte) { met |= byte == other_mark; });
    return met;
  }

  // The same with no other end, which saves a test on every leap.
  void advance_alone() {
    advance([mark = mark_](std::uint8_t byte) { return byte > mark; }, [](std::uint8_t) {});
  }

 private:
  [[gnu::always_inline]] void advance(auto is_new, auto on_new) {
    std::uint8_t* bytes = bytes_;
    const std::uint8_t mark = mark_;
    const std::span leaps = leaps_.all();
    int* next = next_layer_.reserve(std::min(leaps.size() * layer_size_, area_));
    for (const int at : layer()) {
      std::uint8_t* here = bytes + at;
      for (const PaddedLeaps::Entry& leap : leaps) {
        const std::uint8_t byte = here[leap.landing.padded];
        if (!is_new(byte) || leap.is_blocked(here)) continue;
        on_new(byte);
        here[leap.landing.padded] = mark;
        *next++ = at + leap.landing.padded;
      }
    }
    layer_size_ = next - next_layer_.data();
    layer_.swap(next_layer_);
  }

  std::uint8_t* bytes_;
  std::uint8_t mark_;
  std::size_t area_;
  PaddedLeaps leaps_;
  Scratch<int> layer_;
  Scratch<int> next_layer_;
  std::size_t layer_size_ = 0;
};

}  // namespace

std::optional<int> queue_steps(PaddedBoard& padded, Point from, Point to, int most) {
  const std::uint8_t ahead_mark = padded.new_marks();
  const std::uint8_t behind_mark = ahead_mark - 1;
  Frontier ahead(padded, {&from, 1}, Direction::forward, ahead_mark);
  Frontier behind(padded, {&to, 1}, Direction::backward, behind_mark);
  for (int steps = 1; !ahead.layer().empty() && !behind.layer().empty(); ++steps) {
    if (steps > most) return std::nullopt;
    const bool ahead_is_smaller = ahead.layer().size() <= behind.layer().size();
    if (ahead_is_smaller ? ahead.advance_to_meet(behind_mark) : behind.advance_to_meet(ahead_mark))
      return steps;
  }
  return no_route;
}

Distances queue_distances(PaddedBoard& padded, const DistanceQuery& query) {
  Distances distances = Distances::unreached(padded.board().size());
  std::int32_t* table = distances.steps.data();
  const PlainIndex plain_index = padded.plain_index();
  Frontier frontier(padded, query.origins, query.direction, padded.new_marks());
  for (int steps = 0; !frontier.layer().empty(); ++steps) {
    for (const int at : frontier.layer()) table[plain_index(at)] = steps;
    if (query.is_met_by(distances)) break;
    frontier.advance_alone();
  }
  return distances;
}

}  // namespace tiaoma
