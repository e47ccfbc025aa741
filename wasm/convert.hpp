#pragma once

#include <emscripten/val.h>

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "model/move.hpp"
#include "model/puzzle.hpp"
#include "notation/view.hpp"

// Copies between JavaScript values and core types; web/wasm/bindings.ts has the JavaScript side.
// Nothing here throws, since a JavaScript exception would skip C++ destructors. A call that fails
// returns `{ error }` instead.
namespace tiaoma::wasm {

using emscripten::val;

// These few calls stand in for val's templates, each use of which would grow the wasm.
val get(const val& object, const char* key);
int get_int(const val& object, const char* key);
// Leaves the key out if the value is undefined.
void set(val& object, const char* key, const val& value);
void push(val& array, const val& value);

val to_js(int number);
val to_js(std::string_view text);
val to_js(Point point);
val to_js(std::span<const std::int32_t> numbers);  // an Int32Array of the caller's own
val to_js(std::span<const std::uint8_t> bytes);    // a Uint8Array of the caller's own
val to_js(std::span<const Point> points);          // an Int32Array: row, column, row, column…
val to_js(const Move& move);
val to_js(const Problem& problem);
val to_js(const Board& board);
val to_js(const Puzzle& puzzle);

val failure(const Problem& problem);

template <class T>
val to_js(const Result<T>& result) {
  return result ? to_js(*result) : failure(result.error());
}

template <class T>
val to_js(const std::optional<T>& value) {
  return value ? to_js(*value) : val::undefined();
}

struct Field {
  Field(const char* name, val converted) : key(name), value(std::move(converted)) {}
  Field(const char* name, bool flag) : key(name), value(flag) {}
  Field(const char* name, const auto& content) : key(name), value(to_js(content)) {}

  const char* key;
  val value;
};

val object_of(std::initializer_list<Field> fields);

val list_of(const auto& items, auto convert) {
  val list = val::array();
  for (const auto& item : items) push(list, convert(item));
  return list;
}

val list_of(const auto& items) {
  return list_of(items, [](const auto& item) { return to_js(item); });
}

// A file's Uint8Array as UTF-8, refused before copying if it has too many bytes.
Result<std::string> text_from_js(const val& bytes);
// The same as a JavaScript string, as it was saved but for its byte order mark.
val decode_text(const val& bytes);
Point point_from_js(const val& pair);
std::vector<Point> points_from_js(const val& pairs);
// From row, column, row, column…
std::vector<Point> flat_points_from_js(const val& numbers);
// `copy` must have room for them all.
void copy_from_js(const val& numbers, std::span<std::int32_t> copy);
void copy_to_js(std::span<const std::int32_t> numbers, const val& copy);
Result<Piece> piece_from_js(const val& text);
Result<Board> board_from_js(const val& board);
Result<Puzzle> puzzle_from_js(const val& puzzle, Warnings& warnings);
// The fields that are set, as text by their names.
View view_from_js(const val& fields);
val view_to_js(const View& view);

}  // namespace tiaoma::wasm
