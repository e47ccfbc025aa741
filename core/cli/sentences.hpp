#pragma once

#include <string>

#include "model/problem.hpp"

namespace tiaoma::cli {

// In the language of LC_ALL, LC_MESSAGES or LANG. The twin of inWords in web/engine/messages.ts.
std::string in_words(const Problem& problem);

}  // namespace tiaoma::cli
