#include "notation/diagram.hpp"

#include <algorithm>

#include "model/limits.hpp"
#include "notation/normalise.hpp"
#include "notation/piece_text.hpp"
#include "notation/point_text.hpp"

namespace tiaoma {
namespace {

// A start or the goal, drawn in the grid.
struct Mark {
  char symbol;  // 's', 'g' or a digit
  Point point;
  Cursor where;
};

// The `piece:`, `from:` and `to:` lines, each from after its colon.
struct Header {
  std::optional<Cursor> piece;
  std::optional<Cursor> from;
  std::optional<Cursor> to;
};

struct Grid {
  Size size;
  std::vector<std::uint8_t> mask;
  std::vector<Mark> marks;
};

Result<bool> take_header(Cursor line, Header& header) {
  const Cursor start = line;
  std::optional<Cursor>* value = nullptr;
  if (line.take_word("piece")) {
    value = &header.piece;
  } else if (line.take_word("from")) {
    value = &header.from;
  } else if (line.take_word("to")) {
    value = &header.to;
  }
  line.skip();
  if (value == nullptr || !line.take(':')) {
    if (!line.rest().contains(':')) return false;
    return fail("bad-diagram.header", {start.quote()}, start.place());
  }
  if (value->has_value()) return fail("bad-diagram.twice", {start.quote()}, start.place());
  line.skip();
  *value = line;
  return true;
}

Result<> add_mark(Grid& grid, const Mark& mark) {
  int starts = mark.symbol == 'g' ? 0 : 1;
  for (const Mark& other : grid.marks) {
    if (other.symbol == mark.symbol && mark.symbol != 's') {
      return fail("bad-diagram.twice", {mark.where.character()}, mark.where.place());
    }
    starts += other.symbol == 'g' ? 0 : 1;
  }
  if (starts > limits::starts) return fail("limit.starts", {limits::starts}, mark.where.place());
  grid.marks.push_back(mark);
  return {};
}

// Editors turn three dots into an ellipsis, and a Chinese keyboard types its own full stop.
int take_free_points(Cursor& line) {
  if (line.take('.') || line.take_word("。") || line.take_word("·")) return 1;
  return line.take_word("…") ? 3 : 0;
}

Result<> take_cell(Cursor& line, Point at, Grid& grid) {
  if (const int points = take_free_points(line); points > 0) {
    for (int i = 0; i < points; ++i) grid.mask.push_back(0);
    return {};
  }
  const char symbol = to_lower(line.peek());
  if (!std::string_view("#sg12345678").contains(symbol)) {
    return fail("bad-diagram.symbol", {line.character()}, line.place());
  }
  if (symbol != '#') {
    if (auto added = add_mark(grid, {symbol, at, line}); !added) return added;
  }
  grid.mask.push_back(symbol == '#' ? 1 : 0);
  line.advance();
  return {};
}

Result<> take_row(Cursor line, Grid& grid) {
  const Cursor start = line;
  const std::size_t before = grid.mask.size();
  const int row = ++grid.size.rows;
  int cols = 0;
  for (; !line.at_end(); line.skip()) {
    const Cursor cell = line;
    if (auto taken = take_cell(line, {row, cols + 1}, grid); !taken) return taken;
    cols = static_cast<int>(grid.mask.size() - before);
    if (auto checked = check_size({row, cols}); !checked) return pass_on(checked, cell.place());
  }
  if (row == 1) grid.size.cols = cols;
  if (cols != grid.size.cols) return fail("bad-diagram.ragged", {cols, grid.size.cols}, start.place());
  return {};
}

Result<> take_lines(Cursor text, Header& header, Grid& grid) {
  while (!text.at_end()) {
    Cursor line = text.take_line();
    line.skip();
    // Diagrams are often copied out of Markdown together with their fence.
    if (line.at_end() || line.rest().starts_with("```")) continue;
    auto is_header = take_header(line, header);
    if (!is_header) return pass_on(is_header);
    if (*is_header) continue;
    if (auto taken = take_row(line, grid); !taken) return taken;
  }
  if (grid.size.rows == 0) return fail("bad-diagram.empty", {}, text.place());
  return {};
}

std::vector<Point> marked(const Grid& grid, std::string_view symbols) {
  std::vector<Point> points;
  for (const char symbol : symbols) {
    for (const Mark& mark : grid.marks) {
      if (mark.symbol == symbol) points.push_back(mark.point);
    }
  }
  return points;
}

// The points of a header line where there is one, else the marks. A mark that the line omits is an error.
Result<std::vector<Point>> locate(const Board& board, const Grid& grid, const std::optional<Cursor>& line,
                                  std::string_view symbols) {
  if (!line) return marked(grid, symbols);
  auto points = parse_points(*line);
  if (!points) return points;
  if (points->size() > limits::starts) return fail("limit.starts", {limits::starts}, line->place());
  for (const Point point : *points) {
    if (auto checked = board.check(point); !checked) return pass_on(checked, line->place());
  }
  for (const Point point : marked(grid, symbols)) {
    if (std::ranges::count(*points, point) == 0) return fail("bad-diagram.conflict", {point}, line->place());
  }
  return points;
}

// The grid has one symbol for each point, so whatever shares a point is also listed above it.
std::string header_of(const Puzzle& puzzle) {
  const auto starts_on = [&](Point p) { return std::ranges::count(puzzle.starts, p); };
  std::string text = "piece: ";
  text += puzzle.board.piece().name;
  if (std::ranges::any_of(puzzle.starts, [&](Point p) { return starts_on(p) > 1; })) {
    text += "\nfrom: ";
    text += format_points(puzzle.starts);
  }
  if (starts_on(puzzle.goal) > 0 || puzzle.board.has_obstacle(puzzle.goal)) {
    text += "\nto: ";
    text += format_points({&puzzle.goal, 1});
  }
  text += '\n';
  return text;
}

}  // namespace

Result<Sketch> parse_sketch(std::string_view text) {
  const std::string plain = normalise_text(std::string(text));
  Header header;
  Grid grid;
  if (auto taken = take_lines(Cursor(plain), header, grid); !taken) return pass_on(taken);
  auto piece = parse_piece(header.piece.value_or(Cursor("horse")));
  if (!piece) return pass_on(piece);
  Board board = *Board::make(grid.size, std::move(*piece));
  board.set_mask(std::move(grid.mask));

  auto starts = locate(board, grid, header.from, "s12345678");
  if (!starts) return pass_on(starts);
  auto goals = locate(board, grid, header.to, "g");
  if (!goals) return pass_on(goals);
  if (header.to && goals->size() != 1) return fail("bad-point.one", {goals->size()}, header.to->place());
  Sketch sketch{std::move(board), std::move(*starts)};
  if (!goals->empty()) sketch.goal = goals->front();
  return sketch;
}

Result<Puzzle> parse_diagram(std::string_view text, Warnings& warnings) {
  constexpr Place top{1, 1};
  auto sketch = parse_sketch(text);
  if (!sketch) return pass_on(sketch);
  const std::optional<Point> goal = sketch->goal;
  if (sketch->starts.empty()) return fail("bad-diagram.no-start", {}, top);
  if (!goal) return fail("bad-diagram.no-goal", {}, top);
  return make_puzzle(std::move(sketch->board), std::move(sketch->starts), *goal, warnings);
}

std::string format_diagram(const Puzzle& puzzle) {
  const Size size = puzzle.board.size();
  std::string text = header_of(puzzle);
  const std::size_t top = text.size();
  // Spaces make a small grid look square. On a wide one they would only double the file.
  const std::size_t width = size.cols <= 100 ? 2 : 1;
  const std::size_t line = width * (size.cols - 1) + 2;
  text.resize(top + line * size.rows, ' ');
  const auto cell = [&](Point p) -> char& { return text[top + line * (p.row - 1) + width * (p.col - 1)]; };

  for (int row = 1; row <= size.rows; ++row) {
    for (int col = 1; col <= size.cols; ++col)
      cell({row, col}) = puzzle.board.has_obstacle({row, col}) ? '#' : '.';
    text[top + line * row - 1] = '\n';
  }
  if (cell(puzzle.goal) == '.') cell(puzzle.goal) = 'G';
  for (std::size_t i = puzzle.starts.size(); i-- > 0;) {
    cell(puzzle.starts[i]) = puzzle.starts.size() == 1 ? 'S' : static_cast<char>('1' + i);
  }
  return text;
}

}  // namespace tiaoma
