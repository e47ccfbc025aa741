// One judge input: its answers, and why an output for it is wrong.
#include <memory>

#include "judge/detect.hpp"
#include "judge/headings.hpp"
#include "judge/mistakes/console.hpp"
#include "judge/mistakes/diagnose.hpp"
#include "judge/problems.hpp"
#include "judge/program_output.hpp"
#include "notation/cursor.hpp"
#include "puzzle.hpp"

namespace tiaoma::wasm {
namespace {

struct OpenInput {
  OpenInput(std::shared_ptr<const judge::Format> chosen, std::string normalised, judge::Input read)
      : format(std::move(chosen)), text(std::move(normalised)), input(std::move(read)) {}

  std::shared_ptr<const judge::Format> format;  // it keeps a described one alive for the input
  std::string text;
  judge::Input input;
  judge::Answers answers{input};
};

// Without a format's name, it is detected. Nothing is solved yet.
Result<std::unique_ptr<OpenInput>> open_input(const Uint8Array& bytes,
                                              const std::optional<std::string>& name) {
  auto format = name ? judge::format_from(*name) : nullptr;
  if (!format) return pass_on(format);
  auto text = normalised_text_of(bytes);
  if (!text) return pass_on(text);
  auto input = judge::read_input(*text, format->get());
  if (!input) return pass_on(input);
  return std::make_unique<OpenInput>(std::move(*format), std::move(*text), std::move(*input));
}

std::string format_name(const OpenInput& open) {
  return std::string(open.input.format->name);
}

std::size_t case_count(const OpenInput& open) {
  return open.input.cases.size();
}

// Solves about so many points of board, and returns how many cases now have their answer.
Result<std::size_t> advance(OpenInput& open, int area) {
  if (auto advanced = open.answers.advance(area); !advanced) return pass_on(advanced);
  return open.answers.ends().size();
}

Warnings all_warnings(const OpenInput& open) {
  return open.input.warnings;
}

// As bytes, since embind would go over a string of many megabytes in JavaScript. They are a view of the
// wasm's memory, and are valid until the next call.
Uint8Array right_output(const OpenInput& open) {
  const std::string& text = open.answers.output();
  return Uint8Array(view_of(std::span(reinterpret_cast<const std::uint8_t*>(text.data()), text.size())));
}

struct CaseList {
  Int32Array places;  // a line and a column for each case
  Int32Array ends;    // where each case's answer ends in the output
};

CaseList case_list(const OpenInput& open) {
  Places places(open.text);
  std::vector<Place> found;
  found.reserve(open.input.cases.size());
  for (const judge::Case& question : open.input.cases) found.push_back(places.at(question.offset));
  return {int32_array(numbers_in(std::span(found))), int32_array(open.answers.ends())};
}

Result<MaskedPuzzle> case_puzzle(const OpenInput& open, int index) {
  return judge::puzzle_of(open.input, index).transform(masked_puzzle);
}

struct OutputReport : judge::Diagnosis, judge::Layout {
  bool is_crash_message = false;
  bool is_source_code = false;  // it is no output at all, but the program itself
};

Result<OutputReport> diagnose(const OpenInput& open, const Uint8Array& bytes) {
  auto pasted = output_of(bytes);
  if (!pasted) return pass_on(pasted);
  const std::string_view output = judge::without_console_footer(*pasted);
  judge::Diagnosis diagnosis = judge::diagnose(open.answers, output);
  if (!diagnosis.difference)
    return OutputReport{std::move(diagnosis), judge::layout_of(open.answers, output)};
  return OutputReport{
      std::move(diagnosis), {}, judge::has_crash_message(output), judge::looks_like_source_code(output)};
}

// An investigation's causes have these too.
void register_findings() {
  using judge::Difference;
  using judge::Finding;
  using judge::IllegalLeap;
  Record<Difference>("WrongAnswer")
      .field("index", &Difference::index)
      .field("point", &Difference::point)
      .field("expected", &Difference::expected)
      .field("actual", &Difference::actual)
      .field("extra", &Difference::extra)
      .field("flaw", &Difference::flaw);
  Record<IllegalLeap>("IllegalLeap")
      .field("from", &IllegalLeap::from)
      .computed("to", [](const IllegalLeap& leap) { return leap.move.to; })
      .computed("verdict", [](const IllegalLeap& leap) { return leap.move.verdict; })
      .computed("blocker", [](const IllegalLeap& leap) { return blocker_if_hobbled(leap.move); });
  Record<Finding>("Mistake")
      .computed("id", [](const Finding& finding) { return js_string(finding.mistake); })
      .field("leap", &Finding::leap);
}

}  // namespace

EMSCRIPTEN_BINDINGS(judge_input) {
  register_findings();
  Record<CaseList>("CaseList").field("places", &CaseList::places).field("ends", &CaseList::ends);
  Record<OutputReport>("Diagnosis")
      .field("wrong", &OutputReport::difference)
      .field("mistakes", &OutputReport::findings)
      .field("isConfirmed", &OutputReport::is_confirmed)
      .computed("otherProblem", [](const OutputReport& found) { return other_problem_in(found); })
      .field("isCrashMessage", &OutputReport::is_crash_message)
      .field("isSourceCode", &OutputReport::is_source_code)
      .field("otherLines", &OutputReport::other_lines)
      .field("otherPadding", &OutputReport::other_padding);
  emscripten::function("openInput(text, format)", open_input);
  emscripten::class_<OpenInput>("OpenInput")
      .function("format", format_name)
      .function("count", case_count)
      .function("advance(area)", advance)
      .function("warnings", all_warnings)
      .function("output", right_output)
      .function("cases", case_list)
      .function("puzzle(index)", case_puzzle)
      .function("diagnose(output)", diagnose);
}

}  // namespace tiaoma::wasm
