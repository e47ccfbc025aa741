// Fuzzes the format that TIAOMA_FORMAT names, or detection if it names none.
#include <cstdlib>

#include "judge/answers.hpp"
#include "judge/detect.hpp"
#include "judge/mistakes/console.hpp"
#include "judge/mistakes/diagnose.hpp"
#include "judge/mistakes/investigation.hpp"
#include "judge/problems.hpp"
#include "judge/writer.hpp"
#include "notation/normalise.hpp"
#include "support.hpp"

namespace tiaoma::fuzz {
namespace {

const judge::Format* chosen_format() {
  const char* name = std::getenv("TIAOMA_FORMAT");
  return name == nullptr ? nullptr : judge::format_named(name).value();
}

std::int64_t area_of(const judge::Input& input) {
  std::int64_t area = 0;
  for (const judge::Case& test_case : input.cases)
    area += std::int64_t{test_case.size.rows} * test_case.size.cols;
  return area;
}

void check_input(const judge::Input& input) {
  judge::Answers answers(input);
  const auto answered = answers.finish();
  if (!answered && input.format->question == &judge::questions::tour_count) return;
  require(answered.has_value(), "a small input is answered");
  const auto again = judge::read_input(judge::Writer::write(input), input.format);
  require(again.has_value(), "the written input reads back");
  judge::Answers same(*again);
  require(same.finish() && same.output() == answers.output(), "the written input has the same answers");
  require(!judge::diagnose(answers, answers.output()).difference, "the right output is accepted");
  // A function may print its route among any other words.
  if (area_of(input) > 500 || input.format->question == &judge::questions::returned_route) return;
  require(judge::diagnose(answers, "7 " + answers.output()).difference.has_value(), "a wrong output is not");
}

// Any text is also what some program might print.
void check_as_output(const judge::Format& format, std::string_view bytes) {
  const std::string output(judge::without_console_footer(normalise_output(std::string(bytes))));
  judge::Investigation investigation(format, 1);
  const auto trial = investigation.add(std::string(format.sample), output, judge::Ending::done, false);
  require(trial.has_value(), "any output is judged");
  require(investigation.causes().has_value() == (*trial)->failed(), "only a failure has causes");
  const judge::Answers& right = (*trial)->right;
  judge::layout_of(right, output);
  judge::slip_in(output, format.sample, right);
  require(judge::without_echo(output, format.sample).size() <= output.size() + 1, "an echo only shortens it");
  require(judge::diagnose(right, output).difference.has_value() == (*trial)->failed(), "a diagnosis agrees");
}

std::vector<std::string_view> judge_seeds() {
  std::vector<std::string_view> samples;
  for (const judge::Format* format : judge::all_formats()) {
    if (chosen_format() == nullptr || chosen_format() == format) samples.push_back(format->sample);
  }
  if (chosen_format() == nullptr) samples.emplace_back("样例输入：（１２，16）\r\n18 10\r\n输出\r\n8");
  return samples;
}

void try_judge(std::string_view bytes) {
  const auto input = judge::read_input(normalise_text(std::string(bytes)), chosen_format());
  // Only some, since explaining an output takes far longer than refusing an input.
  if (!input && chosen_format() != nullptr && bytes.size() % 8 == 0) check_as_output(*chosen_format(), bytes);
  if (!input) return;
  // Counting the tours of a larger board takes a good part of a second.
  if (input->format->question == &judge::questions::tour_count && area_of(*input) > 24) return;
  if (input->format->question == &judge::questions::open_steps || area_of(*input) <= largest_solved)
    check_input(*input);
}

}  // namespace

const Target judge_target{"judge", judge_seeds, try_judge};

}  // namespace tiaoma::fuzz
