#pragma once

#include <string>

#include "judge/format.hpp"

namespace tiaoma::judge {

// Finds the format of the data that begins at this offset of a normalised text; docs/judge.md has the rules.
// Fact 0 of an `ambiguous-format` or `bad-input.lone-number` error is names_of the formats that fit.
Result<Input> best_fit(const std::string& text, std::size_t begin);

}  // namespace tiaoma::judge
