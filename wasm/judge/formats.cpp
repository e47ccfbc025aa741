// The judge's formats, and inputs written in them.
#include <emscripten/bind.h>

#include "convert.hpp"
#include "judge/testgen/testgen.hpp"
#include "judge/writer.hpp"

namespace tiaoma::wasm {
namespace {

val formats() {
  return list_of(judge::all_formats(), [](const judge::Format* format) {
    return object_of({{"name", format->name}, {"sample", format->sample}, {"coords", format->coords}});
  });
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
  const auto format = judge::format_named(name);
  if (!format) return failure(format.error());
  return to_js(judge::Writer::write(judge::stress_input(**format, seed, round)));
}

val test_pack(const std::string& name, int seed) {
  const auto format = judge::format_named(name);
  if (!format) return failure(format.error());
  return list_of(judge::test_pack(**format, seed), [](const judge::Test& test) {
    return object_of({{"input", test.input}, {"output", test.output}});
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(judge_formats) {
  emscripten::function("judgeFormats", formats);
  emscripten::function("judgeExport", export_puzzle);
  emscripten::function("judgeStressInput", stress_input);
  emscripten::function("judgeTestPack", test_pack);
}

}  // namespace tiaoma::wasm
