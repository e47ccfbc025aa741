#include "judge/rivals.hpp"

#include <algorithm>

namespace tiaoma::judge {
namespace {

constexpr std::size_t excerpt_length = 24;

// On one line. It begins at the start if that shows the difference, and else at the word that differs.
std::string excerpt_of(std::string_view output, std::size_t difference) {
  const std::size_t first =
      difference < excerpt_length / 2 ? 0 : output.find_last_of(" \n", difference - 1) + 1;
  if (output.ends_with('\n')) output.remove_suffix(1);
  output.remove_prefix(std::min(first, output.size()));
  std::string text = first > 0 ? "… " : "";
  for (const char c : output.substr(0, excerpt_length)) text += c == '\n' ? ", " : std::string(1, c);
  return output.size() > excerpt_length ? text + "…" : text;
}

// Solves the rival only as far as it agrees.
std::optional<Problem> also_fits(const Answers& right, const Input& rival) {
  constexpr int slice = 1'000'000;
  const std::string_view ours = right.output();
  Answers other(rival);
  const std::string& theirs = other.output();
  for (std::size_t agreed = 0; other.ends().size() < rival.cases.size(); agreed = theirs.size()) {
    if (!other.advance(slice)) return std::nullopt;
    if (!ours.substr(agreed).starts_with(std::string_view(theirs).substr(agreed))) break;
  }
  if (ours == theirs) return std::nullopt;
  const std::size_t at = std::ranges::mismatch(ours, theirs).in1 - ours.begin();
  return problem("also-fits", {rival.format->name, excerpt_of(theirs, at), right.input().format->name,
                               excerpt_of(ours, at)});
}

}  // namespace

Warnings warnings_for(const Answers& right) {
  Warnings warnings;
  for (const Input& rival : right.input().rivals) {
    if (auto warning = also_fits(right, rival)) warnings.push_back(std::move(*warning));
  }
  warnings.insert(warnings.end(), right.input().warnings.begin(), right.input().warnings.end());
  return warnings;
}

}  // namespace tiaoma::judge
