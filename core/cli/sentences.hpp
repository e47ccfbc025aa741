#pragma once

#include <string>

#include "model/problem.hpp"

namespace tiaoma::cli {

// In the language of LC_ALL, LC_MESSAGES or LANG. web/i18n/catalog.ts fills in sentences alike.
std::string in_words(const Problem& problem);

}  // namespace tiaoma::cli
