#pragma once

#include <optional>
#include <span>
#include <string>

#include "model/problem.hpp"

namespace tiaoma::cli {

inline constexpr std::string_view usage = "tiaoma-judge [--format NAME] [FILE]";

struct Options {
  std::optional<std::string> format;
  std::optional<std::string> file;
  bool help = false;
  bool version = false;
};

Result<Options> parse_options(std::span<char* const> arguments);

}  // namespace tiaoma::cli
