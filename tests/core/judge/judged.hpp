#pragma once

#include <string>
#include <string_view>

#include "judge/answers.hpp"
#include "judge/detect.hpp"
#include "judge/problems.hpp"
#include "notation/normalise.hpp"
#include "support.hpp"

namespace tiaoma::test {

// An empty name asks for detection.
inline Result<judge::Input> read(std::string_view name, std::string_view bytes) {
  const std::string text = normalise_text(std::string(bytes));
  return judge::read_input(text, name.empty() ? nullptr : judge::format_or_problem_named(name).value());
}

// The output, or the error as outcome_of gives it.
inline std::string judged(std::string_view name, std::string_view bytes) {
  const auto input = read(name, bytes);
  if (!input) return outcome_of(input);
  judge::Answers answers(*input);
  REQUIRE(answers.finish());
  return answers.output();
}

}  // namespace tiaoma::test
