#pragma once

#include <string>
#include <vector>

#include "judge/format.hpp"

namespace tiaoma::judge {

struct Exported {
  const Format* format = nullptr;
  std::string text;
};

// The puzzle as an input of each format that can say exactly it, with one case for each start.
std::vector<Exported> export_puzzle(const Puzzle& puzzle);

}  // namespace tiaoma::judge
