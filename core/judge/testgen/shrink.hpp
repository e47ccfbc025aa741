#pragma once

#include <string>
#include <vector>

#include "judge/format.hpp"

namespace tiaoma::judge {

// The texts of valid inputs that are one edit lighter than this one, lightest first. Taking the first on
// which a program still fails, again and again, ends at a tiny input.
std::vector<std::string> smaller_inputs(const Input& input);

}  // namespace tiaoma::judge
