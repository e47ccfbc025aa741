#pragma once

#include <string>

#include "model/problem.hpp"

namespace tiaoma::cli {

// A file, or standard input for "-". It stops just past the limit, so that an endless stream is refused.
Result<std::string> read_bytes(const std::string& path);

}  // namespace tiaoma::cli
