#include "notation/diagram.hpp"

#include <algorithm>

#include "notation/fen_puzzle.hpp"
#include "notation/link.hpp"
#include "notation/piece_text.hpp"
#include "notation/point_text.hpp"

namespace tiaoma {
namespace {

Result<Sketch> sketch_of_link(const Cursor& line, const Grid& grid) {
  if (grid.size.rows > 0) return fail("bad-diagram.link-and-grid", {}, line.place());
  auto link = parse_link(line.rest());
  if (!link) return pass_on(link, line.place());
  return Sketch{std::move(link->puzzle), std::move(link->view)};
}

Result<Sketch> sketch_of_grid(Grid& grid, Size stated, const Cursor& size_line) {
  auto board = Board::make(grid.size.rows > 0 ? grid.size : stated, piece_named("horse"));
  if (!board) return pass_on(board, size_line.place());
  if (grid.size.rows > 0) board->set_mask(std::move(grid.mask));
  return Sketch{{{}, std::move(*board)}};
}

// What the `link:` line, the grid or the `size:` line gives. The last may only repeat what another says.
Result<Sketch> base_of(const DiagramHeader& header, Grid& grid) {
  const auto link = header.value("link");
  const Cursor line = header.value("size").value_or(Cursor(""));
  const bool is_stated = !line.at_end() || (!link && grid.size.rows == 0);
  auto size = is_stated ? parse_size(line) : Size{};
  if (!size) return pass_on(size);
  auto base = link ? sketch_of_link(*link, grid) : sketch_of_grid(grid, *size, line);
  if (base && is_stated && *size != base->board.size())
    return fail("bad-diagram.size", {*size, base->board.size()}, line.place());
  return base;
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
    board.set_piece(std::move(*piece));
  }
  auto obstacles = points_on(board, header.value("obstacles").value_or(Cursor("")));
  if (!obstacles) return pass_on(obstacles);
  for (const Point point : *obstacles) board.set_obstacle(point);
  return {};
}

Result<> set_question(const DiagramHeader& header, Task& task) {
  if (const auto line = header.value("question"); line && !line->at_end()) {
    auto question = parse_question(line->rest());
    if (!question) return pass_on(question, line->place());
    task.question = *question;
  }
  if (const auto line = header.value("closed")) {
    auto closed = parse_switch("closed", line->rest());
    if (!closed) return pass_on(closed, line->place());
    task.closed = *closed == "on";
  }
  return {};
}

// The starts or the flags.
struct MarkKind {
  std::string_view symbols;
  Result<> (*check_count)(QuestionKind, std::size_t);
};

constexpr MarkKind start_marks{"s12345678", check_start_count};
constexpr MarkKind goal_marks{"g", check_goal_count};

Result<std::vector<Point>> marked(const Grid& grid, MarkKind kind, QuestionKind question) {
  std::size_t count = 0;
  for (const GridMark& mark : grid.marks) {
    count += kind.symbols.contains(mark.symbol) ? 1 : 0;
    if (auto checked = kind.check_count(question, count); !checked)
      return pass_on(checked, mark.where.place());
  }
  std::vector<Point> points;
  for (const char symbol : kind.symbols) {
    for (const GridMark& mark : grid.marks) {
      if (mark.symbol == symbol) points.push_back(mark.point);
    }
  }
  return points;
}

// The points of a header line where there is one, else the marks. A mark that the line omits is an error.
Result<std::vector<Point>> locate(const Sketch& sketch, const Grid& grid, const std::optional<Cursor>& line,
                                  MarkKind kind) {
  auto marks = marked(grid, kind, sketch.question);
  if (!line || !marks) return marks;
  auto points = points_on(sketch.board, *line);
  if (!points) return points;
  if (auto checked = kind.check_count(sketch.question, points->size()); !checked)
    return pass_on(checked, line->place());
  const std::vector<std::uint8_t> is_listed = mask_of(*points, sketch.board.size());
  for (const Point point : *marks) {
    if (is_listed[sketch.board.size().index_of(point)] == 0)
      return fail("bad-diagram.conflict", {point}, line->place());
  }
  return points;
}

Result<> set_starts_and_goals(const DiagramHeader& header, const Grid& grid, Sketch& sketch) {
  auto starts = locate(sketch, grid, header.value("from"), start_marks);
  if (!starts) return pass_on(starts);
  if (!starts->empty()) sketch.starts = std::move(*starts);
  std::optional<Cursor> line = header.value("to");
  const bool has_no_flag = is_flagless(sketch.view);
  if (line && has_no_flag) line->advance(line->rest().size());
  auto goals = locate(sketch, grid, line, goal_marks);
  if (!goals) return pass_on(goals);
  if (hides_flags(sketch.view, sketch)) {
    if (!sketch.starts.empty()) sketch.goals = {sketch.starts.front()};
    return {};
  }
  if (line && !has_no_flag && goals->empty()) return fail("bad-point.one", {0}, line->place());
  if (line || !goals->empty()) sketch.goals = std::move(*goals);
  // Flags are what a view has anyway.
  field_in(sketch.view, "to").clear();
  return {};
}

// A maze with no marks goes from its first free point to its last. False if it is too small or too full.
bool join_corners(Sketch& sketch) {
  const Size size = sketch.board.size();
  if (size.rows < 2 || size.cols < 2) return false;
  std::optional<Point> first;
  Point last;
  for (int i = 0; i < size.area(); ++i) {
    if (sketch.board.mask()[i] != 0) continue;
    last = size.point_at(i);
    if (!first) first = last;
  }
  if (!first) return false;
  sketch.starts = {*first};
  sketch.goals = {last};
  sketch.warnings.push_back(problem("assumed.corners", {*first, last}));
  return true;
}

void note_assumptions(const DiagramHeader& header, Grid& grid, const GridReading& reading, Sketch& sketch) {
  sketch.warnings = std::move(grid.warnings);
  if (sketch.goals.empty() && grid.lone_wall) sketch.likely_goal = grid.lone_wall->place();
  const bool is_unmarked = sketch.question == QuestionKind::route && sketch.starts.empty() &&
                           sketch.goals.empty() && !header.value("to");
  const bool has_corners = is_unmarked && (grid.is_binary || reading.is_maze) && join_corners(sketch);
  if (header.value("piece") || (!has_corners && !grid.is_foreign)) return;
  sketch.board.set_piece(piece_named("W"));
  sketch.warnings.push_back(problem("assumed.walker"));
}

// `[[0,0],[0,1],[1,1]]` is a maze of two columns, and also a list of points. Bare digits are only a maze.
bool may_be_route(const Grid& grid, std::string_view plain) {
  if (!grid.is_binary || grid.size.cols != 2 || plain.find_first_of(",[({") == std::string_view::npos)
    return false;
  const auto points = parse_route(Cursor(plain), {grid.size.rows});
  return points && std::ssize(*points) == grid.size.rows;
}

}  // namespace

std::vector<GridSymbol> symbols_of_grid(std::string_view text) {
  // Nobody would answer more questions, and a text with more symbols is seldom a grid.
  constexpr std::size_t most_asked = 8;
  DiagramText diagram(text);
  auto grid = diagram.take_grid({}, {});
  if (!grid || grid->symbols.size() > most_asked) return {};
  // Numbers in pairs are points, as in a problem's input.
  const auto is_number = [](const GridSymbol& one) { return is_digit(one.symbol[0]); };
  const int least_cols = std::ranges::all_of(grid->symbols, is_number) ? 3 : 2;
  if (grid->size.rows < 2 || grid->size.cols < least_cols) return {};
  return std::move(grid->symbols);
}

Result<Sketch> parse_sketch(std::string_view text, const GridReading& reading,
                            std::optional<QuestionKind> question, const GivenEnds& ends) {
  DiagramText diagram(text);
  auto grid = diagram.take_grid(reading, ends);
  if (!grid) return pass_on(grid);
  if (grid->fault) return std::unexpected(std::move(*grid->fault));
  if (may_be_route(*grid, diagram.plain())) grid->warnings.push_back(problem("assumed.not-route"));
  const DiagramHeader& header = diagram.header();
  auto sketch = base_of(header, *grid);
  if (!sketch) return sketch;
  const std::optional<Fen>& fen = diagram.fen();
  if (fen) set_game_of_fen(*fen, *sketch);
  if (auto set = set_piece_and_obstacles(header, sketch->board); !set) return pass_on(set);
  if (auto applied = header.apply(sketch->view, sketch->board.size()); !applied) return pass_on(applied);
  if (auto set = set_question(header, *sketch); !set) return pass_on(set);
  sketch->question = question.value_or(sketch->question);
  if (auto set = set_starts_and_goals(header, *grid, *sketch); !set) return pass_on(set);
  if (!fen) note_assumptions(header, *grid, reading, *sketch);
  if (auto set = fen ? finish_position(*fen, *sketch) : Result<>(); !set) return pass_on(set);
  auto options = header.options();
  if (!options) return pass_on(options);
  sketch->options = std::move(*options);
  return sketch;
}

Result<Puzzle> finish_sketch(Sketch sketch, Warnings& warnings) {
  const QuestionShape& shape = shape_of(sketch.question);
  if (sketch.starts.empty() && shape.most_starts > 0) return fail("bad-diagram.no-start", {}, {1, 1});
  if (sketch.goals.empty() && shape.most_goals > 0)
    return fail("bad-diagram.no-goal", {}, sketch.likely_goal);
  for (Problem& warning : sketch.warnings) warnings.push_back(std::move(warning));
  return make_puzzle(std::move(sketch.board), std::move(static_cast<Task&>(sketch)), warnings);
}

Result<Puzzle> parse_diagram(std::string_view text, Warnings& warnings) {
  auto sketch = parse_sketch(text);
  if (!sketch) return pass_on(sketch);
  return finish_sketch(std::move(*sketch), warnings);
}

}  // namespace tiaoma
