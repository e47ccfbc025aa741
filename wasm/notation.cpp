// Puzzles and their parts, to and from text.
#include <emscripten/bind.h>

#include "convert.hpp"
#include "model/limits.hpp"
#include "notation/diagram.hpp"
#include "notation/link.hpp"
#include "notation/normalise.hpp"
#include "notation/piece_text.hpp"
#include "notation/point_text.hpp"

namespace tiaoma::wasm {
namespace {

val with_warnings(const Result<Puzzle>& puzzle, const Warnings& warnings) {
  if (!puzzle) return failure(puzzle.error());
  return object_of({{"puzzle", *puzzle}, {"warnings", list_of(warnings)}});
}

val normalise(const val& puzzle) {
  Warnings warnings;
  return with_warnings(puzzle_from_js(puzzle, warnings), warnings);
}

val to_diagram(const val& data) {
  Warnings dropped;
  const auto puzzle = puzzle_from_js(data, dropped);
  return puzzle ? to_js(format_diagram(*puzzle)) : failure(puzzle.error());
}

val from_diagram(const val& bytes) {
  const auto text = text_from_js(bytes);
  if (!text) return failure(text.error());
  Warnings warnings;
  return with_warnings(parse_diagram(*text, warnings), warnings);
}

val from_sketch(const val& bytes) {
  const auto text = text_from_js(bytes);
  if (!text) return failure(text.error());
  const auto sketch = parse_sketch(*text);
  if (!sketch) return failure(sketch.error());
  return object_of({{"board", sketch->board}, {"starts", list_of(sketch->starts)}, {"goal", sketch->goal}});
}

val to_link(const val& data, const val& fields) {
  Warnings dropped;
  const auto puzzle = puzzle_from_js(data, dropped);
  if (!puzzle) return failure(puzzle.error());
  View view;
  for (const ViewField& field : view_fields()) {
    const val value = fields[to_js(field.name)];
    view.push_back(value.isUndefined() ? std::string() : value.as<std::string>());
  }
  return to_js(format_link(*puzzle, view));
}

val from_link(const val& bytes) {
  const auto text = text_from_js(bytes);
  if (!text) return failure(text.error());
  const auto link = parse_link(*text);
  if (!link) return failure(link.error());
  val view = val::object();
  for (std::size_t i = 0; i < link->view.size(); ++i) {
    if (!link->view[i].empty()) view.set(to_js(view_fields()[i].name), to_js(link->view[i]));
  }
  return object_of({{"puzzle", link->puzzle}, {"view", view}});
}

val check_view(const std::string& name, const std::string& value) {
  View view;
  for (const ViewField& field : view_fields()) view.push_back(field.name == name ? value : std::string());
  std::string link;
  const auto put = put_view(link, view);
  return put ? val::undefined() : failure(put.error());
}

template <val (*read)(Cursor)>
val read_normalised(const val& bytes) {
  auto text = text_from_js(bytes);
  return text ? read(Cursor(normalise_text(std::move(*text)))) : failure(text.error());
}

val read_piece(Cursor text) {
  const auto piece = parse_piece(text);
  if (!piece) return failure(piece.error());
  const auto leap_to_js = [](const Leap& leap) {
    return object_of({{"offset", leap.offset}, {"blockers", leap.blockers}});
  };
  return object_of({{"name", piece->name}, {"leaps", list_of(piece->leaps, leap_to_js)}});
}

val read_page_size(Cursor text) {
  const auto size = parse_size(text);
  if (!size) return failure(size.error());
  const auto checked = check_page_size(*size);
  return checked ? object_of({{"rows", size->rows}, {"cols", size->cols}}) : failure(checked.error());
}

val read_points(Cursor text) {
  return to_js(parse_points(text));
}

val read_point(Cursor text) {
  return to_js(parse_point(text));
}

val limit_values() {
  return object_of({{"starts", limits::starts}, {"textBytes", static_cast<int>(limits::text_bytes)}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(notation) {
  using emscripten::function;
  function("normalise", normalise);
  function("decodeText", decode_text);
  function("toDiagram", to_diagram);
  function("fromDiagram", from_diagram);
  function("fromSketch", from_sketch);
  function("toLink", to_link);
  function("fromLink", from_link);
  function("checkView", check_view);
  function("limits", limit_values);
  function("readPiece", read_normalised<read_piece>);
  function("readPageSize", read_normalised<read_page_size>);
  function("readPoints", read_normalised<read_points>);
  function("readPoint", read_normalised<read_point>);
}

}  // namespace tiaoma::wasm
