#pragma once

#include <cstdint>

namespace tiaoma::judge {

// A 64-bit counter, scrambled. The standard distributions would give each library other inputs for a seed.
class Random {
 public:
  Random(std::uint32_t seed, std::uint32_t stream) : state_(std::uint64_t{seed} << 32 | stream) {
    state_ = next();
  }

  int between(int low, int high) { return low + static_cast<int>(next() % (high - low + 1)); }
  bool one_in(int chances) { return between(1, chances) == 1; }

 private:
  // The constants are SplitMix64's.
  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
  }

  std::uint64_t state_;
};

}  // namespace tiaoma::judge
