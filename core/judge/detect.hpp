#pragma once

#include <string>

#include "judge/format.hpp"

namespace tiaoma::judge {

// Reads a whole input and checks it against the limits, without solving any of it. `text` is normalised.
// A null format is detected. Fact 0 of an `ambiguous-format` error is names_of the formats that fit.
Result<Input> read_input(const std::string& text, const Format* format);

}  // namespace tiaoma::judge
