#pragma once

#include <expected>
#include <string>

namespace tiaoma::cli {

// A file, or standard input for "-". It stops just past the limit, so that an endless stream is refused.
std::expected<std::string, std::string> read_bytes(const std::string& path);

}  // namespace tiaoma::cli
