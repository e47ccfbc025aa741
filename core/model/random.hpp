#pragma once

#include <cstdint>

#include "model/point.hpp"

namespace tiaoma {

// Seeded numbers that are the same everywhere, which the distributions of <random> are not.
// People keep seeds, so neither constructor's sequence may change.
class Random {
 public:
  // The sequence of generated puzzles.
  explicit Random(std::uint64_t seed) : state_(seed), step_(congruential) {}
  // The sequences of judge inputs: each stream of a seed is one of its own.
  Random(std::uint32_t seed, std::uint32_t stream)
      : state_(std::uint64_t{seed} << 32 | stream), step_(split_mix) {
    state_ = step_(state_);
  }

  int below(int limit) { return static_cast<int>(step_(state_) % limit); }
  int between(int low, int high) { return low + below(high - low + 1); }
  bool one_in(int chances) { return below(chances) == 0; }
  bool percent(int chance) { return below(100) < chance; }
  Point point(Size size) { return size.point_at(below(size.area())); }

 private:
  // The high bits are folded in, so that near seeds soon part.
  static std::uint64_t congruential(std::uint64_t& state) {
    state = (state ^ state >> 29) * 6364136223846793005U + 1442695040888963407U;
    return state >> 33;
  }

  // A counter, scrambled with the constants of SplitMix64.
  static std::uint64_t split_mix(std::uint64_t& state) {
    std::uint64_t bits = state += 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
  }

  std::uint64_t state_;
  std::uint64_t (*step_)(std::uint64_t& state);
};

}  // namespace tiaoma
