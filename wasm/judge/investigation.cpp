// The investigation of one program, kept between calls.
#include "judge/mistakes/investigation.hpp"

#include <emscripten/bind.h>

#include "judge/detect.hpp"
#include "judge/findings.hpp"
#include "judge/problems.hpp"
#include "judge/testgen/testgen.hpp"

namespace tiaoma::wasm {
namespace {

// The calls below are about the last one that was begun.
const judge::Format* investigated_format = nullptr;
std::unique_ptr<judge::Investigation> investigation;

val begin_investigation(const std::string& name, int seed) {
  const auto format = judge::format_or_problem_named(name);
  if (!format) return failure(format.error());
  investigated_format = *format;
  investigation = std::make_unique<judge::Investigation>(**format, seed);
  return val::undefined();
}

val add_run(const val& input, const val& bytes, int ending, bool is_shrunk) {
  auto text = text_from_js(input);
  auto output = output_from_js(bytes);
  if (!text || !output) return failure(text ? output.error() : text.error());
  const auto added =
      investigation->add(std::move(*text), std::move(*output), static_cast<judge::Ending>(ending), is_shrunk);
  if (!added) return failure(added.error());
  const judge::Trial& trial = **added;
  const judge::Layout layout = trial.failed() ? judge::Layout() : judge::layout_of(trial.right, trial.output);
  return object_of({{"failed", trial.failed()},
                    {"ending", static_cast<int>(trial.ending)},
                    {"cases", static_cast<int>(trial.input().cases.size())},
                    {"side", judge::largest_side_of(trial.input())},
                    {"otherLines", layout.other_lines},
                    {"otherPadding", layout.other_padding}});
}

val next_input(bool is_brief) {
  return to_js(investigation->next_input(is_brief));
}

val causes() {
  const auto found = investigation->causes();
  if (!found) return val::undefined();
  return object_of({{"input", found->input},
                    {"wrong", found->difference ? difference_to_js(*found->difference) : val::null()},
                    {"mistakes", list_of(found->findings, finding_to_js)},
                    {"clues", list_of(found->clues)}});
}

Result<judge::Input> generated_input(const val& bytes) {
  auto text = text_from_js(bytes);
  if (!text) return pass_on(text);
  return judge::read_input(normalise_text(std::move(*text)), investigated_format);
}

val smaller_inputs(const val& bytes) {
  const auto input = generated_input(bytes);
  return input ? list_of(judge::smaller_inputs(*input)) : failure(input.error());
}

val searched_area(const val& bytes) {
  const auto input = generated_input(bytes);
  return input ? to_js(static_cast<int>(judge::searched_area(*input))) : failure(input.error());
}

val program_output(const val& bytes) {
  const auto output = output_from_js(bytes);
  return output ? to_js(judge::without_console_footer(*output)) : failure(output.error());
}

}  // namespace

EMSCRIPTEN_BINDINGS(judge_investigation) {
  emscripten::function("judgeInvestigate", begin_investigation);
  emscripten::function("judgeAddRun", add_run);
  emscripten::function("judgeNextInput", next_input);
  emscripten::function("judgeCauses", causes);
  emscripten::function("judgeSmallerInputs", smaller_inputs);
  emscripten::function("judgeSearchedArea", searched_area);
  emscripten::function("judgeWithoutFooter", program_output);
}

}  // namespace tiaoma::wasm
