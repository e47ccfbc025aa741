#pragma once

#include <expected>
#include <optional>
#include <span>
#include <string>

namespace tiaoma::cli {

inline constexpr std::string_view usage = "Usage: tiaoma-judge [--format NAME] [FILE]";

struct Options {
  std::optional<std::string> format;
  std::optional<std::string> file;
  bool help = false;
  bool version = false;
};

// The error says what is wrong with the arguments.
std::expected<Options, std::string> parse_options(std::span<char* const> arguments);

}  // namespace tiaoma::cli
