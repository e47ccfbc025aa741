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
  val object = val::object();
  set(object, "puzzle", to_js(*puzzle));
  set(object, "warnings", to_js(warnings));
  return object;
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
  val object = val::object();
  set(object, "board", to_js(sketch->board));
  set(object, "starts", to_js(sketch->starts));
  if (const auto goal = sketch->goal) set(object, "goal", to_js(*goal));
  return object;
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
  val object = val::object();
  set(object, "puzzle", to_js(link->puzzle));
  set(object, "view", view);
  return object;
}

val check_view(const std::string& name, const std::string& value) {
  View view;
  for (const ViewField& field : view_fields()) view.push_back(field.name == name ? value : std::string());
  std::string link;
  const auto put = put_view(link, view);
  return put ? val::undefined() : failure(put.error());
}

val read_normalised(const val& bytes, val (*read)(Cursor)) {
  auto text = text_from_js(bytes);
  return text ? read(Cursor(normalise_text(std::move(*text)))) : failure(text.error());
}

val read_piece(Cursor text) {
  const auto piece = parse_piece(text);
  if (!piece) return failure(piece.error());
  val leaps = val::array();
  for (const Leap& leap : piece->leaps) {
    val object = val::object();
    set(object, "offset", to_js(leap.offset));
    set(object, "blockers", to_js(leap.blockers));
    push(leaps, object);
  }
  val object = val::object();
  set(object, "name", to_js(piece->name));
  set(object, "leaps", leaps);
  return object;
}

val read_page_size(Cursor text) {
  const auto size = parse_size(text);
  if (!size) return failure(size.error());
  const auto checked = check_page_size(*size);
  return checked ? to_js(Point{size->rows, size->cols}) : failure(checked.error());
}

val limit_values() {
  val object = val::object();
  set(object, "starts", to_js(limits::starts));
  set(object, "textBytes", to_js(static_cast<int>(limits::text_bytes)));
  return object;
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
  function("readPiece", +[](const val& bytes) { return read_normalised(bytes, read_piece); });
  function("readPageSize", +[](const val& bytes) { return read_normalised(bytes, read_page_size); });
  function(
      "readPoints", +[](const val& bytes) {
        return read_normalised(bytes, [](Cursor text) { return to_js(parse_points(text)); });
      });
  function(
      "readPoint", +[](const val& bytes) {
        return read_normalised(bytes, [](Cursor text) { return to_js(parse_point(text)); });
      });
}

}  // namespace tiaoma::wasm
