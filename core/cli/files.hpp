#pragma once

#include <string>

#include "model/problem.hpp"

namespace tiaoma::cli {

// A file, or standard input for "-", as UTF-8.
Result<std::string> read_text(const std::string& path);

}  // namespace tiaoma::cli
