// Generated inputs, for stress tests and test packs.
#include <emscripten/bind.h>

#include "judge/open_input.hpp"
#include "judge/testgen/testgen.hpp"
#include "judge/writer.hpp"

namespace tiaoma::wasm {
namespace {

val stress_input(const std::string& name, int seed, int round) {
  const auto format = judge::format_named(name);
  if (!format) return failure(format.error());
  return to_js(judge::Writer::write(judge::stress_input(**format, seed, round)));
}

val test_pack(const std::string& name, int seed) {
  const auto format = judge::format_named(name);
  if (!format) return failure(format.error());
  val list = val::array();
  for (const judge::Test& test : judge::test_pack(**format, seed)) {
    val object = val::object();
    set(object, "input", to_js(test.input));
    set(object, "output", to_js(test.output));
    push(list, object);
  }
  return list;
}

val smaller_inputs() {
  val list = val::array();
  for (const std::string& text : judge::smaller_inputs(kept_input()->input)) push(list, to_js(text));
  return list;
}

}  // namespace

EMSCRIPTEN_BINDINGS(judge_testgen) {
  emscripten::function("judgeStressInput", stress_input);
  emscripten::function("judgeTestPack", test_pack);
  emscripten::function("judgeSmallerInputs", smaller_inputs);
}

}  // namespace tiaoma::wasm
