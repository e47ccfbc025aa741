// tiaoma-judge, the native twin of `tiaoma judge`: the same output, messages and exit status.
#include <cstdio>
#include <optional>
#include <span>

#include "built_in.hpp"
#include "cli/files.hpp"
#include "cli/sentences.hpp"
#include "judge/answers.hpp"
#include "judge/detect.hpp"
#include "notation/normalise.hpp"

namespace tiaoma::cli {
namespace {

struct Options {
  std::optional<std::string> format;
  std::optional<std::string> file;
  bool help = false;
  bool version = false;
};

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

int refuse(const std::string& cause) {
  std::fprintf(stderr, "tiaoma: %s\n", cause.c_str());
  return 2;
}

int print(const std::string& text) {
  const bool written =
      std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0;
  return written ? 0 : refuse(in_words(problem("file.output")));
}

std::string usage_line() {
  return in_words(problem("usage", {"tiaoma-judge [--format NAME] [FILE]"}));
}

std::string format_list() {
  std::string list;
  for (const judge::Format* format : judge::all_formats()) {
    std::string name(format->name);
    const std::string key = "format." + name + ".title";
    name.resize(16, ' ');
    list += "\n  " + name + in_words(problem(key));
  }
  return list.substr(1);
}

std::string help() {
  const std::string details = in_words(problem("judge.details", {format_list()})) + "\n";
  return usage_line() + "\n\n" + in_words(problem("usage.native", {details})) + "\n";
}

Result<std::string> answer(const std::string& text, const judge::Format* format) {
  auto input = judge::read_input(text, format);
  if (!input) return pass_on(input);
  judge::Answers answers(*input);
  if (auto finished = answers.finish(); !finished) return pass_on(finished);
  if (format == nullptr) {
    std::fprintf(stderr, "%s\n", in_words(problem("judge.detected", {input->format->name})).c_str());
  }
  for (const Problem& warning : input->warnings)
    std::fprintf(stderr, "%s\n", in_words(problem("warning", {in_words(warning)})).c_str());
  return answers.output();
}

int run(std::span<char* const> arguments) {
  const auto options = parse_options(arguments);
  if (!options) return refuse(in_words(options.error()) + "\n" + usage_line());
  if (options->help) return print(help());
  if (options->version) return print(std::string(built_in::version) + "\n");
  const std::optional<std::string>& name = options->format;
  const auto format = name ? judge::format_named(*name) : nullptr;
  if (!format) return refuse(in_words(problem("usage.format", {format_list()})));
  auto text = read_text(options->file.value_or("-"));
  if (!text) return refuse(in_words(text.error()));
  const auto output = answer(normalise_text(std::move(*text)), *format);
  return output ? print(*output) : refuse(in_words(output.error()));
}

}  // namespace
}  // namespace tiaoma::cli

int main(int argc, char** argv) {
  return tiaoma::cli::run({argv + 1, argv + argc});
}
