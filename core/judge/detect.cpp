#include "judge/detect.hpp"

#include <algorithm>
#include <tuple>

#include "judge/reader.hpp"

namespace tiaoma::judge {
namespace {

// From worst to best.
enum class Fit : std::uint8_t { none, unusual_layout, past_limit, exact };

Fit fit_of(const Reading& reading) {
  if (!reading.whole) return Fit::none;
  if (reading.usual_layout) return reading.error ? Fit::past_limit : Fit::exact;
  return reading.error ? Fit::none : Fit::unusual_layout;
}

// Of formats that read equally far, the one whose layout the text kept longest is the one that was meant.
auto rank_of(const Reading& reading) {
  return std::tuple(fit_of(reading), reading.reached, reading.whole, reading.usual_until);
}

Result<Input> outcome_of(Reading&& reading) {
  if (reading.error) return std::unexpected(std::move(*reading.error));
  return std::move(reading.input);
}

Result<Input> detect(const std::string& text) {
  std::vector<Reading> readings;
  readings.reserve(all_formats().size());
  for (const Format* format : all_formats()) readings.push_back(Reader::read(*format, text));
  Reading& best = *std::ranges::max_element(readings, {}, rank_of);
  if (best.error) return outcome_of(std::move(best));

  std::vector<const Format*> fitting;
  for (const Reading& reading : readings) {
    if (fit_of(reading) == fit_of(best)) fitting.push_back(reading.input.format);
  }
  if (!best.usual_layout) return fail("ambiguous-format.layout", {names_of(fitting)});
  if (fitting.size() > 1) return fail("ambiguous-format.several", {names_of(fitting)});
  return std::move(best.input);
}

}  // namespace

Result<Input> read_input(const std::string& text, const Format* format) {
  if (const Scanner scanner(text); scanner.at_end()) {
    return fail("bad-input.empty", {}, Places(text).at(scanner.reached()));
  }
  return format != nullptr ? outcome_of(Reader::read(*format, text)) : detect(text);
}

}  // namespace tiaoma::judge
