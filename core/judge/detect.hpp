#pragma once

#include <string>

#include "judge/format.hpp"

namespace tiaoma::judge {

// Reads a whole input as people paste it, and checks it against the limits. `text` is normalised.
// A null format is detected.
Result<Input> read_input(const std::string& text, const Format* format);

}  // namespace tiaoma::judge
