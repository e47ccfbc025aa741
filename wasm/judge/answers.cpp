// Formats, and the answers to the kept input.
#include <emscripten/bind.h>

#include "judge/open_input.hpp"
#include "notation/cursor.hpp"

namespace tiaoma::wasm {
namespace {

val formats() {
  val list = val::array();
  for (const judge::Format* format : judge::all_formats()) {
    val object = val::object();
    set(object, "name", to_js(format->name));
    set(object, "sample", to_js(format->sample));
    set(object, "coords", to_js(format->coords));
    push(list, object);
  }
  return list;
}

void close_input() {
  kept_input().reset();
}

val keep_input(const val& bytes, const val& format) {
  close_input();
  auto opened = open_input(bytes, format);
  if (!opened) return failure(opened.error());
  kept_input() = std::move(*opened);
  const judge::Input& input = kept_input()->input;
  val object = val::object();
  set(object, "format", to_js(input.format->name));
  set(object, "count", to_js(static_cast<int>(input.cases.size())));
  set(object, "warnings", to_js(input.warnings));
  return object;
}

val advance(int area) {
  judge::Answers& answers = kept_input()->answers;
  const auto advanced = answers.advance(area);
  return advanced ? to_js(static_cast<int>(answers.ends().size())) : failure(advanced.error());
}

val output() {
  const std::string& text = kept_input()->answers.output();
  return to_js({reinterpret_cast<const std::uint8_t*>(text.data()), text.size()});
}

val case_list() {
  const OpenInput& kept = *kept_input();
  Places places(kept.text);
  std::vector<Point> pairs;
  pairs.reserve(kept.input.cases.size());
  for (const judge::Case& question : kept.input.cases) {
    const Place place = places.at(question.offset);
    pairs.push_back({place.line, place.column});
  }
  val object = val::object();
  set(object, "places", to_js(pairs));
  set(object, "ends", to_js(kept.answers.ends()));
  return object;
}

val case_puzzle(int index) {
  return to_js(judge::puzzle_of(kept_input()->input, index));
}

}  // namespace

EMSCRIPTEN_BINDINGS(judge_answers) {
  emscripten::function("judgeFormats", formats);
  emscripten::function("judgeOpen", keep_input);
  emscripten::function("judgeClose", close_input);
  emscripten::function("judgeAdvance", advance);
  emscripten::function("judgeOutput", output);
  emscripten::function("judgeCases", case_list);
  emscripten::function("judgePuzzle", case_puzzle);
}

}  // namespace tiaoma::wasm
