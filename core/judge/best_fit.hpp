#pragma once

#include <string>

#include "judge/format.hpp"

namespace tiaoma::judge {

// Finds the format of the data that begins at this offset of a normalised text; see docs/judging.md.
// The facts of an `ambiguous-format` or `bad-input.lone-number` error are names_of the candidates, a list of
// them with their answers, and then an excerpt of each one's answer.
Result<Input> best_fit(const std::string& text, std::size_t begin);

}  // namespace tiaoma::judge
