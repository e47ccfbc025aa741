#include "cli/options.hpp"

namespace tiaoma::cli {

Result<Options> parse_options(std::span<char* const> arguments) {
  Options options;
  bool only_files = false;
  for (auto next = arguments.begin(); next != arguments.end();) {
    const std::string argument = *next++;
    if (only_files || argument == "-" || !argument.starts_with('-')) {
      if (options.file) return fail("usage.operand", {argument});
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
      return fail("usage.option", {argument});
    } else if (next == arguments.end()) {
      return fail("usage.no-value", {argument});
    } else {
      options.format = *next++;
    }
  }
  return options;
}

}  // namespace tiaoma::cli
