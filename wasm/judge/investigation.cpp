// The investigation of one program.
#include "judge/mistakes/investigation.hpp"

#include "judge/detect.hpp"
#include "judge/mistakes/console.hpp"
#include "judge/problems.hpp"
#include "judge/program_output.hpp"
#include "judge/testgen/testgen.hpp"

namespace tiaoma::wasm {
namespace {

using judge::Causes;
using judge::Ending;
using judge::Slip;
using judge::TimeLimit;

struct Program {
  Program(std::shared_ptr<const judge::Format> its_format, std::uint32_t seed)
      : format(std::move(its_format)), investigation(*format, seed) {}

  std::shared_ptr<const judge::Format> format;
  judge::Investigation investigation;
};

Result<std::unique_ptr<Program>> investigate(const std::string& name, std::uint32_t seed) {
  auto format = judge::format_from(name);
  if (!format) return pass_on(format);
  return std::make_unique<Program>(std::move(*format), seed);
}

// What the core makes of one run of a program.
struct Judged : judge::Layout {
  bool failed = false;
  Ending ending{};  // a crash message in the output makes it a crash
  std::size_t cases = 0;
  int side = 0;  // the longest side of its boards, or its farthest coordinate
};

Result<Judged> add_run(Program& program, const Uint8Array& input, const Uint8Array& printed, Ending ending,
                       bool is_shrunk) {
  auto text = text_of(input);
  auto output = output_of(printed);
  if (!text || !output) return pass_on(text ? output : text);
  auto added = program.investigation.add(std::move(*text), std::move(*output), ending, is_shrunk);
  if (!added) return pass_on(added);
  const judge::Trial& trial = **added;
  const judge::Layout layout = trial.failed() ? judge::Layout() : judge::layout_of(trial.right, trial.output);
  return Judged{layout, trial.failed(), trial.ending, trial.input().cases.size(),
                judge::largest_side_of(trial.input())};
}

std::optional<String> next_input(Program& program, bool is_brief) {
  return program.investigation.next_input(is_brief).transform(js_string);
}

std::vector<std::string> suspect_inputs(const Program& program) {
  return program.investigation.suspect_inputs();
}

std::optional<Causes> causes(Program& program) {
  return program.investigation.causes();
}

TimeLimit time_limit(const Program& program) {
  return judge::time_limit_of(*program.format);
}

Result<judge::Input> generated_input(const Program& program, const Uint8Array& bytes) {
  auto text = normalised_text_of(bytes);
  return text ? judge::read_input(*text, program.format.get()) : pass_on(text);
}

Result<std::vector<std::string>> smaller_inputs(const Program& program, const Uint8Array& bytes) {
  return generated_input(program, bytes).transform(judge::smaller_inputs);
}

Result<double> searched_area(const Program& program, const Uint8Array& bytes) {
  auto input = generated_input(program, bytes);
  if (!input) return pass_on(input);
  return static_cast<double>(judge::searched_area(*input));
}

Result<std::optional<Slip>> slip_in(const Program& program, const Uint8Array& input_bytes,
                                    const Uint8Array& pasted_bytes) {
  auto input = generated_input(program, input_bytes);
  if (!input) return pass_on(input);
  auto typed = output_of(input_bytes);
  auto pasted = output_of(pasted_bytes);
  if (!typed || !pasted) return pass_on(typed ? pasted : typed);
  judge::Answers right(*input);
  if (auto finished = right.finish(); !finished) return pass_on(finished);
  return judge::slip_in(*pasted, *typed, right);
}

Result<std::string> without_console_text(const Uint8Array& output_bytes, const Uint8Array& input_bytes) {
  auto output = output_of(output_bytes);
  auto input = output_of(input_bytes);
  if (!output || !input) return pass_on(output ? input : output);
  return judge::without_echo(judge::without_console_footer(*output), *input);
}

}  // namespace

EMSCRIPTEN_BINDINGS(judge_investigation) {
  register_enum<Ending>({{"done", Ending::done},
                         {"crash", Ending::crash},
                         {"strayed", Ending::strayed},
                         {"endless", Ending::endless},
                         {"exhausted", Ending::exhausted}});
  register_enum<Slip>(
      {{"empty", Slip::empty}, {"input", Slip::input}, {"source", Slip::source}, {"tail", Slip::tail}});
  Record<TimeLimit>("TimeLimit")
      .field("seconds", &TimeLimit::seconds)
      .field("pythonSeconds", &TimeLimit::python_seconds);
  Record<Judged>("Judged")
      .field("failed", &Judged::failed)
      .field("ending", &Judged::ending)
      .field("cases", &Judged::cases)
      .field("side", &Judged::side)
      .field("otherLines", &Judged::other_lines)
      .field("otherPadding", &Judged::other_padding);
  Record<Causes>("Causes")
      .field("input", &Causes::input)
      .field("wrong", &Causes::difference)
      .field("isCaseKnown", &Causes::is_case_known)
      .field("mistakes", &Causes::findings)
      .field("clues", &Causes::clues)
      .computed("otherProblem", [](const Causes& found) { return other_problem_in(found); });

  emscripten::function("investigate(format, seed)", investigate);
  emscripten::function("withoutConsoleText(output, input)", without_console_text);
  emscripten::class_<Program>("Investigation")
      .function("add(input, output, ending, isShrunk)", add_run)
      .function("nextInput(isBrief)", next_input)
      .function("suspectInputs", suspect_inputs)
      .function("causes", causes)
      .function("timeLimit", time_limit)
      .function("smallerInputs(input)", smaller_inputs)
      .function("searchedArea(input)", searched_area)
      .function("slipIn(input, pasted)", slip_in);
}

}  // namespace tiaoma::wasm
