#pragma once

#include <string>
#include <vector>

#include "judge/format.hpp"

namespace tiaoma::judge {

struct Test {
  std::string input;
  std::string output;
};

// Tests from tiny to the problem's maximum. Between them they catch each of mistake_variants that a valid
// input can catch.
std::vector<Test> test_pack(const Format& format, std::uint32_t seed);

}  // namespace tiaoma::judge
