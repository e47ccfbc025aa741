#pragma once

#include "judge/format.hpp"
#include "model/random.hpp"

// Every input made here meets the constraints. Its text, from Writer, is what counts: read that to solve it.
namespace tiaoma::judge {

// Each is brought within the problem's limits.
struct Scale {
  Size size;  // at most
  int cases = 1;
  bool exact = false;  // every board has just that size
};

Input random_input(const Format& format, Scale scale, Random& random);

// Mostly small, since most mistakes show on small boards, and now and then as large as the problem allows.
Input stress_input(const Format& format, std::uint32_t seed, std::uint32_t round);

}  // namespace tiaoma::judge
