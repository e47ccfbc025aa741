// A puzzle as judge input.
#include "judge/writer.hpp"

#include <emscripten/bind.h>

#include "convert.hpp"

namespace tiaoma::wasm {
namespace {

val export_puzzle(const val& data) {
  Warnings dropped;
  const auto puzzle = puzzle_from_js(data, dropped);
  if (!puzzle) return failure(puzzle.error());
  val list = val::array();
  for (const judge::Exported& exported : judge::export_puzzle(*puzzle)) {
    val object = val::object();
    set(object, "format", to_js(exported.format->name));
    set(object, "text", to_js(exported.text));
    push(list, object);
  }
  return list;
}

}  // namespace

EMSCRIPTEN_BINDINGS(judge_export) {
  emscripten::function("judgeExport", export_puzzle);
}

}  // namespace tiaoma::wasm
