#include "convert.hpp"

#include "notation/encoding.hpp"
#include "notation/normalise.hpp"
#include "notation/piece_text.hpp"

namespace tiaoma::wasm {
namespace {

static_assert(sizeof(Point) == 2 * sizeof(std::int32_t), "points cross the boundary as pairs of numbers");

// Growing the memory detaches every view, so a view must be used before the next allocation.
template <class T>
val view_of(const T* data, std::size_t length) {
  return val(emscripten::typed_memory_view(length, data));
}

val copy_of(const val& view) {
  return view.call<val>("slice");
}

void fill(const val& view, const val& source) {
  view.call<void>("set", source);
}

val bytes_view(const std::string& bytes) {
  return view_of(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
}

Result<std::string> bytes_from_js(const val& array) {
  const std::size_t length = get_int(array, "length");
  if (auto checked = check_text_size(length); !checked) return pass_on(checked);
  std::string bytes(length, '\0');
  fill(bytes_view(bytes), array);
  return bytes;
}

val decode(std::string bytes, Encoding encoding) {
  bytes.resize(encoding.whole_units(bytes.size()));
  const val decoder = val::global("TextDecoder").new_(to_js(encoding.name));
  return decoder.call<val>("decode", bytes_view(bytes));
}

Result<> add_obstacles(Board& board, const val& obstacles) {
  if (get_int(obstacles, "BYTES_PER_ELEMENT") != 1) {
    for (const Point p : flat_points_from_js(obstacles)) {
      if (auto checked = board.check(p, "off-board.obstacle"); !checked) return checked;
      board.set_obstacle(p);
    }
    return {};
  }
  const int length = get_int(obstacles, "length");
  const int area = board.size().area();
  if (length != area) return fail("bad-argument.mask", {length, board.size(), area});
  std::vector<std::uint8_t> mask = empty_mask(board.size());
  fill(view_of(mask.data(), mask.size()), obstacles);
  board.set_mask(std::move(mask));
  return {};
}

}  // namespace

val get(const val& object, const char* key) {
  return object[val::u8string(key)];
}

int get_int(const val& object, const char* key) {
  return get(object, key).as<int>();
}

void set(val& object, const char* key, const val& value) {
  if (!value.isUndefined()) object.set(val::u8string(key), value);
}

val object_of(std::initializer_list<Field> fields) {
  val object = val::object();
  for (const Field& field : fields) set(object, field.key, field.value);
  return object;
}

void push(val& array, const val& value) {
  array.call<void>("push", value);
}

val to_js(int number) {
  return val(number);
}

val to_js(std::string_view text) {
  return val(std::string(text));
}

val to_js(Point point) {
  return list_of(std::array{point.row, point.col});
}

val to_js(std::span<const std::int32_t> numbers) {
  return copy_of(view_of(numbers.data(), numbers.size()));
}

val to_js(std::span<const std::uint8_t> bytes) {
  return copy_of(view_of(bytes.data(), bytes.size()));
}

val to_js(std::span<const Point> points) {
  return to_js({reinterpret_cast<const std::int32_t*>(points.data()), 2 * points.size()});
}

val to_js(const Move& move) {
  val object = object_of({{"to", move.to}, {"verdict", name_of(move.verdict)}});
  if (move.verdict == Verdict::hobbled) set(object, "blocker", to_js(move.blocker));
  return object;
}

val to_js(const Problem& problem) {
  return object_of({{"key", problem.key},
                    {"facts", list_of(problem.facts)},
                    {"line", problem.place.line},
                    {"column", problem.place.column},
                    {"case", problem.case_number}});
}

val to_js(const Board& board) {
  const auto [rows, cols] = board.size();
  return object_of(
      {{"rows", rows}, {"cols", cols}, {"piece", board.piece().name}, {"obstacles", board.mask()}});
}

val to_js(const Puzzle& puzzle) {
  return object_of({{"board", puzzle.board}, {"starts", list_of(puzzle.starts)}, {"goal", puzzle.goal}});
}

val failure(const Problem& problem) {
  return object_of({{"error", problem}});
}

Result<std::string> text_from_js(const val& bytes) {
  auto text = bytes_from_js(bytes);
  if (!text) return text;
  const Encoding encoding = encoding_of(*text);
  if (!encoding.is_utf8()) *text = decode(std::move(*text), encoding).as<std::string>();
  return text;
}

val decode_text(const val& bytes) {
  auto text = bytes_from_js(bytes);
  if (!text) return failure(text.error());
  const Encoding encoding = encoding_of(*text);
  return decode(std::move(*text), encoding);
}

Point point_from_js(const val& pair) {
  return {pair[0].as<int>(), pair[1].as<int>()};
}

std::vector<Point> points_from_js(const val& pairs) {
  return flat_points_from_js(pairs.call<val>("flat"));
}

std::vector<Point> flat_points_from_js(const val& numbers) {
  std::vector<Point> points(get_int(numbers, "length") / 2);
  fill(view_of(reinterpret_cast<const std::int32_t*>(points.data()), 2 * points.size()), numbers);
  return points;
}

void copy_from_js(const val& numbers, std::span<std::int32_t> copy) {
  fill(view_of(copy.data(), copy.size()), numbers);
}

void copy_to_js(std::span<const std::int32_t> numbers, const val& copy) {
  fill(copy, view_of(numbers.data(), numbers.size()));
}

Result<Piece> piece_from_js(const val& text) {
  std::string name = text.as<std::string>();
  if (auto checked = check_text_size(name.size()); !checked) return pass_on(checked);
  return parse_piece(Cursor(normalise_text(std::move(name))));
}

Result<Board> board_from_js(const val& board) {
  auto piece = piece_from_js(get(board, "piece"));
  if (!piece) return pass_on(piece);
  auto made = Board::make({get_int(board, "rows"), get_int(board, "cols")}, std::move(*piece));
  if (!made) return made;
  if (auto added = add_obstacles(*made, get(board, "obstacles")); !added) return pass_on(added);
  return made;
}

Result<Puzzle> puzzle_from_js(const val& puzzle, Warnings& warnings) {
  auto board = board_from_js(get(puzzle, "board"));
  if (!board) return pass_on(board);
  const Point goal = point_from_js(get(puzzle, "goal"));
  return make_puzzle(std::move(*board), points_from_js(get(puzzle, "starts")), goal, warnings);
}

View view_from_js(const val& fields) {
  View view = empty_view();
  for (std::size_t i = 0; i < view.size(); ++i) {
    const val value = fields[to_js(view_fields()[i].name)];
    if (!value.isUndefined()) view[i] = value.as<std::string>();
  }
  return view;
}

val view_to_js(const View& view) {
  val fields = val::object();
  for (std::size_t i = 0; i < view.size(); ++i) {
    if (!view[i].empty()) fields.set(to_js(view_fields()[i].name), to_js(view[i]));
  }
  return fields;
}

}  // namespace tiaoma::wasm
