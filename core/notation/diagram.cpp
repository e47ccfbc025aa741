#include "notation/diagram.hpp"

#include <algorithm>

#include "model/limits.hpp"
#include "notation/link.hpp"
#include "notation/normalise.hpp"
#include "notation/piece_text.hpp"
#include "notation/point_text.hpp"

namespace tiaoma {
namespace {

// A start or the goal, drawn in the grid.
struct Letter {
  char symbol;  // 's', 'g' or a digit
  Point point;
  Cursor where;
};

struct Grid {
  Size size;
  std::vector<std::uint8_t> mask;
  std::vector<Letter> marks;
};

Result<> add_letter(Grid& grid, const Letter& mark) {
  int starts = mark.symbol == 'g' ? 0 : 1;
  for (const Letter& other : grid.marks) {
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
    if (auto added = add_letter(grid, {symbol, at, line}); !added) return added;
  }
  grid.mask.push_back(symbol == '#' ? 1 : 0);
  line.advance();
  return {};
}

// Up to the end of the line, or to a slash.
Result<> take_row(Cursor& line, Grid& grid) {
  const Cursor start = line;
  const std::size_t before = grid.mask.size();
  const int row = ++grid.size.rows;
  int cols = 0;
  for (; !line.at_end() && !line.take('/'); line.skip()) {
    const Cursor cell = line;
    if (auto taken = take_cell(line, {row, cols + 1}, grid); !taken) return taken;
    cols = static_cast<int>(grid.mask.size() - before);
    if (auto checked = check_size({row, cols}); !checked) return pass_on(checked, cell.place());
  }
  if (row == 1) grid.size.cols = cols;
  if (cols != grid.size.cols) return fail("bad-diagram.ragged", {cols, grid.size.cols}, start.place());
  return {};
}

Result<> take_rows(Cursor line, Grid& grid) {
  for (line.skip(" /"); !line.at_end(); line.skip(" /")) {
    if (auto taken = take_row(line, grid); !taken) return taken;
  }
  return {};
}

Result<> take_lines(Cursor text, DiagramHeader& header, Grid& grid) {
  while (!text.at_end()) {
    Cursor line = text.take_line();
    line.skip();
    // Diagrams are often copied out of Markdown together with their fence.
    if (line.at_end() || line.rest().starts_with("```") || line.rest().starts_with("~~~")) continue;
    auto is_header = header.take(line);
    if (!is_header) return pass_on(is_header);
    if (*is_header) continue;
    if (auto taken = take_rows(line, grid); !taken) return taken;
  }
  if (const auto line = header.value("diagram")) return take_rows(*line, grid);
  if (grid.size.rows == 0 && !header.value("size") && !header.value("link"))
    return fail("bad-diagram.empty", {}, text.place());
  return {};
}

// What the `link:` line, the grid or the `size:` line gives. The last may only repeat what another says.
Result<Sketch> base_of(const DiagramHeader& header, Grid& grid) {
  std::optional<Sketch> base;
  if (const auto line = header.value("link")) {
    if (grid.size.rows > 0) return fail("bad-diagram.link-and-grid", {}, line->place());
    auto link = parse_link(line->rest());
    if (!link) return pass_on(link, line->place());
    base = {std::move(link->puzzle.board), link->puzzle.starts, link->puzzle.goal, std::move(link->view)};
  } else if (grid.size.rows > 0) {
    base = {*Board::make(grid.size, *parse_piece(Cursor("horse")))};
    base->board.set_mask(std::move(grid.mask));
  }
  const Cursor line = header.value("size").value_or(Cursor(""));
  if (base && line.at_end()) return std::move(*base);
  auto size = parse_size(line);
  if (!size) return pass_on(size);
  if (base && *size == base->board.size()) return std::move(*base);
  if (base) return fail("bad-diagram.size", {*size, base->board.size()}, line.place());
  auto board = Board::make(*size, *parse_piece(Cursor("horse")));
  if (!board) return pass_on(board, line.place());
  return Sketch{std::move(*board)};
}

Result<std::vector<Point>> points_on(const Board& board, Cursor line) {
  auto points = parse_points(line, {board.size().rows});
  if (!points) return points;
  for (const Point point : *points) {
    if (auto checked = board.check(point); !checked) return pass_on(checked, line.place());
  }
  return points;
}

Result<> set_piece_and_obstacles(const DiagramHeader& header, Board& board) {
  if (const auto line = header.value("piece")) {
    auto piece = parse_piece(*line);
    if (!piece) return pass_on(piece);
    std::vector<std::uint8_t> mask(board.mask().begin(), board.mask().end());
    board = *Board::make(board.size(), std::move(*piece));
    board.set_mask(std::move(mask));
  }
  auto obstacles = points_on(board, header.value("obstacles").value_or(Cursor("")));
  if (!obstacles) return pass_on(obstacles);
  for (const Point point : *obstacles) board.set_obstacle(point);
  return {};
}

std::vector<Point> marked(const Grid& grid, std::string_view symbols) {
  std::vector<Point> points;
  for (const char symbol : symbols) {
    for (const Letter& mark : grid.marks) {
      if (mark.symbol == symbol) points.push_back(mark.point);
    }
  }
  return points;
}

// The points of a header line where there is one, else the marks. A mark that the line omits is an error.
Result<std::vector<Point>> locate(const Board& board, const Grid& grid, const std::optional<Cursor>& line,
                                  std::string_view symbols) {
  if (!line) return marked(grid, symbols);
  auto points = points_on(board, *line);
  if (!points) return points;
  if (points->size() > limits::starts) return fail("limit.starts", {limits::starts}, line->place());
  for (const Point point : marked(grid, symbols)) {
    if (std::ranges::count(*points, point) == 0) return fail("bad-diagram.conflict", {point}, line->place());
  }
  return points;
}

Result<> set_starts_and_goal(const DiagramHeader& header, const Grid& grid, Sketch& sketch) {
  auto starts = locate(sketch.board, grid, header.value("from"), "s12345678");
  if (!starts) return pass_on(starts);
  if (!starts->empty()) sketch.starts = std::move(*starts);
  std::optional<Cursor> line = header.value("to");
  const bool has_no_flag = is_flagless(sketch.view);
  if (line && has_no_flag) line->advance(line->rest().size());
  auto goals = locate(sketch.board, grid, line, "g");
  if (!goals) return pass_on(goals);
  if (has_no_flag) {
    if (!sketch.starts.empty()) sketch.goal = sketch.starts.front();
    return {};
  }
  if (line && goals->size() != 1) return fail("bad-point.one", {goals->size()}, line->place());
  if (!goals->empty()) sketch.goal = goals->front();
  // A flag is what a view has anyway.
  field_in(sketch.view, "to").clear();
  return {};
}

// The grid has one symbol for each point, so whatever shares a point is also listed above it.
std::string header_of(const Puzzle& puzzle, const View& view) {
  const auto starts_on = [&](Point p) { return std::ranges::count(puzzle.starts, p); };
  std::string text = "piece: ";
  text += puzzle.board.piece().name;
  if (std::ranges::any_of(puzzle.starts, [&](Point p) { return starts_on(p) > 1; })) {
    text += "\nfrom: ";
    text += format_points(puzzle.starts);
  }
  if (is_flagless(view)) {
    text += "\nto: none";
  } else if (starts_on(puzzle.goal) > 0 || puzzle.board.has_obstacle(puzzle.goal)) {
    text += "\nto: ";
    text += format_points({&puzzle.goal, 1});
  }
  text += '\n';
  return text + format_attributes(view);
}

}  // namespace

Result<Sketch> parse_sketch(std::string_view text) {
  const std::string plain = normalise_text(std::string(text));
  DiagramHeader header(text);
  Grid grid;
  if (auto taken = take_lines(Cursor(plain), header, grid); !taken) return pass_on(taken);
  auto sketch = base_of(header, grid);
  if (!sketch) return sketch;
  if (auto set = set_piece_and_obstacles(header, sketch->board); !set) return pass_on(set);
  if (auto applied = header.apply(sketch->view, sketch->board.size()); !applied) return pass_on(applied);
  if (auto set = set_starts_and_goal(header, grid, *sketch); !set) return pass_on(set);
  auto options = header.options();
  if (!options) return pass_on(options);
  sketch->options = std::move(*options);
  return sketch;
}

Result<Puzzle> finish_sketch(Sketch sketch, Warnings& warnings) {
  constexpr Place top{1, 1};
  if (sketch.starts.empty()) return fail("bad-diagram.no-start", {}, top);
  if (!sketch.goal) return fail("bad-diagram.no-goal", {}, top);
  return make_puzzle(std::move(sketch.board), std::move(sketch.starts), *sketch.goal, warnings);
}

Result<Puzzle> parse_diagram(std::string_view text, Warnings& warnings) {
  auto sketch = parse_sketch(text);
  if (!sketch) return pass_on(sketch);
  return finish_sketch(std::move(*sketch), warnings);
}

std::string format_diagram(const Puzzle& puzzle, const View& view) {
  const Size size = puzzle.board.size();
  std::string text = header_of(puzzle, view);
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
  if (!is_flagless(view) && cell(puzzle.goal) == '.') cell(puzzle.goal) = 'G';
  for (std::size_t i = puzzle.starts.size(); i-- > 0;) {
    cell(puzzle.starts[i]) = puzzle.starts.size() == 1 ? 'S' : static_cast<char>('1' + i);
  }
  return text;
}

}  // namespace tiaoma
