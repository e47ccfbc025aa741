#include "search/few_leaps_search.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

namespace tiaoma {
namespace {

// Offsets in the padded board. A leap that the piece lacks is 0: it stays in place, and finds nothing.
using FewLeaps = std::array<int, 4>;

// Room in the queue beyond what one layer needs, so that many thin layers are made in one call.
constexpr std::size_t spare_room = 1024;

class FewLeapsSearch {
 public:
  FewLeapsSearch(PaddedBoard& padded, const DistanceQuery& query, Distances& distances)
      : plain_index_(padded.plain_index()),
        bytes_(padded.lend_free_points()),
        table_(distances.steps.data()) {
    std::ranges::transform(padded.board().piece().leaps, leaps_.begin(), [&](const Leap& leap) {
      return padded.offset_of(landing_of(leap, query.direction));
    });
    int* const first = queue_.reserve(query.origins.size());
    int* end = first;
    for (const Point origin : query.origins) {
      const int at = padded.index_of(origin);
      if (std::exchange(bytes_[at], 0) != 0) *end++ = at;
    }
    layer_ = {first, end};
  }

  [[nodiscard]] bool is_done() const { return layer_.empty(); }

  // Writes the distances of one layer or more, and finds the next.
  //
  // Among obstacles the processor cannot guess which leaps find a new point, so there is no branch: every
  // landing is listed, and the list moves on only if the point was free. On an empty board it guesses well,
  // and a branch wins.
  template <bool Branches>
  [[gnu::noinline]] void advance() {
    const auto [first, second, third, fourth] = leaps_;
    const PlainIndex plain_index = plain_index_;
    std::uint8_t* bytes = bytes_;
    std::int32_t* table = table_;
    const std::size_t room = leaps_.size() * layer_.size() + spare_room;
    int* next = next_queue_.reserve(room);
    const int* const limit = next + room;
    const auto land = [&](int to) {
      const int is_free = bytes[to];
      if (Branches && is_free == 0) return;
      bytes[to] = 0;
      *next = to;
      next += Branches ? 1 : is_free;
    };
    std::span<const int> layer = layer_;
    int steps = steps_;
    for (; !layer.empty() && std::cmp_less_equal(leaps_.size() * layer.size(), limit - next); ++steps) {
      const int* const next_layer = next;
      for (const int at : layer) {
        table[plain_index(at)] = steps;
        land(at + first);
        land(at + second);
        land(at + third);
        land(at + fourth);
      }
      layer = {next_layer, next};
    }
    layer_ = layer;
    steps_ = steps;
    queue_.swap(next_queue_);
  }

 private:
  FewLeaps leaps_{};
  PlainIndex plain_index_;
  std::uint8_t* bytes_;
  std::int32_t* table_;
  Scratch<int> queue_;  // holds layer_
  Scratch<int> next_queue_;
  std::span<const int> layer_;
  int steps_ = 0;
};

}  // namespace

bool has_few_leaps(const Piece& piece) {
  return piece.leaps.size() <= FewLeaps().size() &&
         std::ranges::all_of(piece.leaps, [](const Leap& leap) { return leap.blockers.empty(); });
}

Distances few_leaps_distances(PaddedBoard& padded, const DistanceQuery& query) {
  const std::span mask = padded.board().mask();
  const bool is_empty = std::memchr(mask.data(), 1, mask.size()) == nullptr;
  Distances distances = Distances::unreached(padded.board().size());
  FewLeapsSearch search(padded, query, distances);
  while (!search.is_done() && !query.is_met_by(distances))
    is_empty ? search.advance<true>() : search.advance<false>();
  return distances;
}

}  // namespace tiaoma
