#include "cli/options.hpp"

namespace tiaoma::cli {

std::expected<Options, std::string> parse_options(std::span<char* const> arguments) {
  Options options;
  bool only_files = false;
  for (auto next = arguments.begin(); next != arguments.end();) {
    const std::string argument = *next++;
    if (only_files || argument == "-" || !argument.starts_with('-')) {
      if (options.file) return std::unexpected("unexpected \"" + argument + "\"");
      options.file = argument;
    } else if (argument == "--") {
      only_files = true;
    } else if (argument == "--help" || argument == "-h") {
      options.help = true;
    } else if (argument == "--version") {
      options.version = true;
    } else if (argument.starts_with("--format=")) {
      options.format = argument.substr(argument.find('=') + 1);
    } else if (argument != "--format") {
      return std::unexpected("Unknown option '" + argument + "'");
    } else if (next == arguments.end()) {
      return std::unexpected("Option '--format <value>' argument missing");
    } else {
      options.format = *next++;
    }
  }
  return options;
}

}  // namespace tiaoma::cli
