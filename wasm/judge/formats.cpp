// The judge's formats, and inputs written in them.
#include <emscripten/bind.h>

#include "convert.hpp"
#include "judge/problems.hpp"
#include "judge/rule_example.hpp"
#include "judge/testgen/testgen.hpp"
#include "judge/writer.hpp"

namespace tiaoma::wasm {
namespace {

val problem_to_js(const judge::Format& problem, const judge::Format& format) {
  return object_of({{"id", problem.problem},
                    {"sample", problem.sample},
                    {"isPadded", problem.column_width > 0},
                    {"isLarger", problem.tests.max_side > format.tests.max_side}});
}

val rule_to_js(const judge::RuleExample& rule) {
  return object_of({{"side", judge::RuleExample::side},
                    {"from", judge::RuleExample::from},
                    {"obstacle", rule.obstacle},
                    {"moves", list_of(rule.moves)}});
}

val format_to_js(const judge::Format* format) {
  val problems = val::array();
  for (const judge::Format& problem : judge::all_problems()) {
    if (problem.name == format->name) push(problems, problem_to_js(problem, *format));
  }
  return object_of({{"name", format->name},
                    {"sample", format->sample},
                    {"coords", format->coords},
                    {"countsRoutes", format->question == judge::Question::pawn_routes},
                    {"rule", rule_to_js(judge::rule_example_of(*format))},
                    {"problems", problems}});
}

val formats() {
  return list_of(judge::all_formats(), format_to_js);
}

std::optional<std::string> name_from_js(const val& name) {
  return name.isUndefined() ? std::nullopt : std::optional(name.as<std::string>());
}

val choose(const val& format, const val& problem) {
  const auto chosen = judge::chosen_format(name_from_js(format), name_from_js(problem));
  if (!chosen) return failure(chosen.error());
  if (*chosen == nullptr) return val::undefined();
  return to_js((*chosen)->problem.empty() ? (*chosen)->name : (*chosen)->problem);
}

val export_puzzle(const val& data) {
  Warnings dropped;
  const auto puzzle = puzzle_from_js(data, dropped);
  if (!puzzle) return failure(puzzle.error());
  return list_of(judge::export_puzzle(*puzzle), [](const judge::Exported& exported) {
    return object_of({{"format", exported.format->name}, {"text", exported.text}});
  });
}

val stress_input(const std::string& name, int seed, int round) {
  const auto format = judge::format_or_problem_named(name);
  if (!format) return failure(format.error());
  return to_js(judge::Writer::write(judge::stress_input(**format, seed, round)));
}

val test_pack(const std::string& name, int seed) {
  const auto format = judge::format_or_problem_named(name);
  if (!format) return failure(format.error());
  return list_of(judge::test_pack(**format, seed), [](const judge::Test& test) {
    return object_of({{"input", test.input}, {"output", test.output}});
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(judge_formats) {
  emscripten::function("judgeFormats", formats);
  emscripten::function("judgeChoose", choose);
  emscripten::function("judgeExport", export_puzzle);
  emscripten::function("judgeStressInput", stress_input);
  emscripten::function("judgeTestPack", test_pack);
}

}  // namespace tiaoma::wasm
