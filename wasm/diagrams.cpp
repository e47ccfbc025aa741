// Diagrams, to and from text.
#include <emscripten/bind.h>

#include "audience.hpp"
#include "convert.hpp"
#include "notation/diagram.hpp"
#include "notation/link.hpp"

namespace tiaoma::wasm {
namespace {

val options_to_js(const std::vector<Option>& options) {
  val fields = val::object();
  for (const Option& option : options) fields.set(to_js(option.name), to_js(option.value));
  return fields;
}

val to_diagram(const val& data, const val& fields) {
  Warnings dropped;
  const auto puzzle = puzzle_from_js(data, dropped);
  if (!puzzle) return failure(puzzle.error());
  const View view = view_from_js(fields);
  std::string unused;
  const auto checked = put_view(unused, view, puzzle->board.size());
  return checked ? to_js(format_diagram(*puzzle, view)) : failure(checked.error());
}

Result<Sketch> sketch_from_js(const val& bytes, GridReading reading = {}) {
  auto text = text_from_js(bytes);
  return text ? parse_sketch(*text, reading) : pass_on(text);
}

val from_diagram(const val& bytes, const val& reading) {
  auto sketch = sketch_from_js(bytes, {.swaps_digits = get(reading, "swapsDigits").isTrue(),
                                       .is_literal = get(reading, "isLiteral").isTrue(),
                                       .is_maze = get(reading, "isMaze").isTrue()});
  if (!sketch) return failure(sketch.error());
  val read = object_of({{"view", view_to_js(sketch->view)}, {"options", options_to_js(sketch->options)}});
  Warnings warnings;
  const auto puzzle = finish_sketch(std::move(*sketch), warnings);
  if (!puzzle) return failure(puzzle.error());
  set(read, "puzzle", to_js(*puzzle));
  set(read, "warnings", list_of(warnings));
  return read;
}

val from_sketch(const val& bytes) {
  const auto sketch = sketch_from_js(bytes);
  if (!sketch) return failure(sketch.error());
  return object_of({{"board", sketch->board},
                    {"starts", list_of(sketch->starts)},
                    {"goal", sketch->goal},
                    {"warnings", list_of(sketch->warnings)},
                    {"view", view_to_js(sketch->view)},
                    {"options", options_to_js(sketch->options)}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(diagrams) {
  emscripten::function("fromSketch", from_sketch);
  if (is_for_tag()) return;
  emscripten::function("toDiagram", to_diagram);
  emscripten::function("fromDiagram", from_diagram);
}

}  // namespace tiaoma::wasm
