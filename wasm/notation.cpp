// Puzzles, views and their parts, to and from text.
#include <emscripten/bind.h>

#include "audience.hpp"
#include "convert.hpp"
#include "model/limits.hpp"
#include "notation/link.hpp"
#include "notation/marks.hpp"
#include "notation/normalise.hpp"
#include "notation/piece_text.hpp"
#include "notation/point_text.hpp"

namespace tiaoma::wasm {
namespace {

val normalise(const val& data) {
  Warnings warnings;
  const auto puzzle = puzzle_from_js(data, warnings);
  if (!puzzle) return failure(puzzle.error());
  return object_of({{"puzzle", *puzzle}, {"warnings", list_of(warnings)}});
}

val to_link(const val& data, const val& fields) {
  Warnings dropped;
  const auto puzzle = puzzle_from_js(data, dropped);
  return puzzle ? to_js(format_link(*puzzle, view_from_js(fields))) : failure(puzzle.error());
}

val from_link(const val& bytes) {
  const auto text = text_from_js(bytes);
  if (!text) return failure(text.error());
  const auto link = parse_link(*text);
  if (!link) return failure(link.error());
  return object_of({{"puzzle", link->puzzle}, {"view", view_to_js(link->view)}});
}

val read_attribute(const std::string& name, const std::string& text) {
  View view = empty_view();
  const auto read = set_attribute(view, name, text);
  return read ? view_to_js(view) : failure(read.error());
}

val marks_to_js(const std::vector<Mark>& marks) {
  return list_of(marks, [](const Mark& mark) {
    return object_of({{"from", mark.from}, {"to", mark.to}, {"text", mark.text}, {"colour", mark.colour}});
  });
}

val read_marks(const val& fields, int rows, int cols) {
  const auto marks = parse_marks(view_from_js(fields), {rows, cols});
  if (!marks) return failure(marks.error());
  return object_of({{"labels", marks_to_js(marks->labels)},
                    {"highlight", marks_to_js(marks->highlight)},
                    {"arrows", marks_to_js(marks->arrows)},
                    {"path", list_of(marks->path)},
                    {"depth", Point{marks->least_depth, marks->most_depth}}});
}

val write_marks(const std::string& field, const val& list) {
  if (field == "path") return to_js(format_points(points_from_js(list)));
  std::vector<Mark> marks;
  for (int i = 0; i < get_int(list, "length"); ++i) {
    const val mark = list[i];
    marks.push_back({point_from_js(get(mark, "from")), point_from_js(get(mark, "to")),
                     get(mark, "text").as<std::string>(), get(mark, "colour").as<std::string>()});
  }
  return to_js(format_marks(field, marks));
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

template <auto parse>
val read_numbered(const val& bytes, int rows, int first) {
  auto text = text_from_js(bytes);
  if (!text) return failure(text.error());
  return to_js(parse(Cursor(normalise_text(std::move(*text))), {rows, first}));
}

val limit_values() {
  return object_of({{"starts", limits::starts},
                    {"label", limits::label_length},
                    {"stoneArea", limits::stone_area},
                    {"textBytes", static_cast<int>(limits::text_bytes)}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(notation) {
  using emscripten::function;
  function("normalise", normalise);
  function("toLink", to_link);
  function("fromLink", from_link);
  function("readAttribute", read_attribute);
  function("readMarks", read_marks);
  function("writeMarks", write_marks);
  function("limits", limit_values);
  function("readPiece", read_normalised<read_piece>);
  function("readPageSize", read_normalised<read_page_size>);
  function("readPoints", read_numbered<parse_points>);
  function("readPoint", read_numbered<parse_point>);
  if (is_for_tag()) return;
  function("decodeText", decode_text);
  function("readRoute", read_numbered<parse_route>);
}

}  // namespace tiaoma::wasm
