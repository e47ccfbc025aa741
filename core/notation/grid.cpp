#include "notation/grid.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "model/limits.hpp"

namespace tiaoma {
namespace {

// How a row falls into cells.
struct CellLayout {
  char separator = ' ';
  bool counts_empty = false;  // else each symbol is a cell, and separators are only space
  // Where no line ends in a tab, an editor may have removed the last empty cells. Then this is the width.
  int trimmed_cols = 0;
};

// Editors turn three dots into an ellipsis, and a Chinese keyboard types its own full stop.
int take_free_points(Cursor& line) {
  if (line.take('.') || line.take_word("。") || line.take_word("·")) return 1;
  return line.take_word("…") ? 3 : 0;
}

// Calls `visit` with each cell of a row, without its padding, until that returns false.
bool all_cells(std::string_view row, char separator, auto visit) {
  for (;;) {
    const std::size_t end = std::min(row.find(separator), row.size());
    if (!visit(trimmed(row.substr(0, end), cell_padding))) return false;
    if (end == row.size()) return true;
    row.remove_prefix(end + 1);
  }
}

// The cells of one row of a table.
struct RowShape {
  int cells = 0;
  int filled = 0;
  int indent = 0;  // empty cells before the first filled one
  bool has_gap = false;
  bool has_word = false;  // a cell of several characters
};

RowShape shape_of(std::string_view row, char separator) {
  RowShape shape;
  all_cells(row, separator, [&](std::string_view cell) {
    if (!cell.empty()) {
      if (shape.filled == 0) shape.indent = shape.cells;
      shape.has_gap |= shape.cells != shape.indent + shape.filled++;
      shape.has_word |= Cursor(cell).character() != cell;
    }
    return ++shape.cells <= 2 * limits::side;
  });
  return shape;
}

bool draws_free_points(const GridRows& grid) {
  return grid.holds_any(".0") || std::ranges::any_of(grid.rows, [](std::string_view row) {
           return row.contains("。") || row.contains("·");
         });
}

CellLayout layout_with(const GridRows& grid, char separator) {
  std::optional<RowShape> first;
  bool is_block = true;  // the symbols fill a rectangle, with nothing but a margin around it
  bool is_ragged = false;
  int widest = 0;
  bool has_word = false;
  bool is_trimmed = separator == '\t';
  for (const std::string_view row : grid.rows) {
    is_trimmed &= !trimmed(row, " ").ends_with('\t');
    const RowShape shape = shape_of(row, separator);
    if (shape.filled == 0) continue;
    if (!first) first = shape;
    is_block &= !shape.has_gap && shape.indent == first->indent && shape.filled == first->filled;
    widest = std::max(widest, shape.cells);
    is_ragged |= shape.cells != first->cells;
    has_word |= shape.has_word;
  }
  // Rows in one piece, which are merely indented, or end in a comma.
  const bool is_unparted = first && is_block && first->filled == 1 && has_word;
  const bool is_drawn = draws_free_points(grid);
  const bool is_spacing = separator == '\t' && (has_word || (is_drawn && is_ragged));
  const bool counts_empty = !is_unparted && !is_spacing && (has_word || !is_block || !is_drawn);
  return {separator, counts_empty, counts_empty && is_trimmed ? widest : 0};
}

CellLayout layout_of(const GridRows& grid) {
  for (const char* separator : {"|", ",", ";", "\t"}) {
    if (grid.holds_any(separator)) return layout_with(grid, *separator);
  }
  return {};
}

// `10 11` is two numbers, and not four points.
bool has_long_numbers(std::string_view row) {
  const auto both_digits = [](char a, char b) { return is_digit(a) && is_digit(b); };
  return trimmed(row).contains(' ') && std::ranges::adjacent_find(row, both_digits) != row.end();
}

// A single 1 is a start.
bool is_binary(const GridRows& grid) {
  if (grid.holds_any(".23456789") || !grid.holds_any("01")) return false;
  std::ptrdiff_t ones = 0;
  for (const std::string_view row : grid.rows) {
    if (has_long_numbers(row)) return false;
    ones += std::ranges::count(row, '1');
  }
  return ones > 1 || grid.holds_any("0");
}

// Usually 1 is the wall. But a maze with 1 in both corners is walked on its ones, unless they enclose it.
bool walks_on_ones(const Grid& grid) {
  if (!grid.marks.empty() || grid.mask.front() != '1' || grid.mask.back() != '1') return false;
  const auto [rows, cols] = grid.size;
  int doors = 0;
  for (int i = 0; i < rows * cols; ++i) {
    const auto [row, col] = grid.size.point_at(i);
    doors += grid.mask[i] == '0' && (row == 1 || row == rows || col == 1 || col == cols) ? 1 : 0;
  }
  return doors > 2 || rows < 3 || cols < 3;
}

// Until this, the mask of a binary grid holds its digits as they were written.
void choose_wall(Grid& grid, bool swaps_digits) {
  const int wall = walks_on_ones(grid) == swaps_digits ? 1 : 0;
  for (std::uint8_t& cell : grid.mask) cell = cell == 1 || cell == '0' + wall ? 1 : 0;
  grid.warnings.push_back(problem("assumed.digits", {wall}));
}

// Fills a grid from its rows, and stops at the first error.
class CellReader {
 public:
  CellReader(const GridRows& rows, CellLayout layout, Grid& grid)
      : rows_(rows), layout_(layout), grid_(grid) {}

  Result<> read() {
    grid_.size.cols = std::max(rows_.labelled_cols, layout_.trimmed_cols);
    int blank_rows = 0;
    for (const std::string_view& row : rows_.rows) {
      if (!row.contains(layout_.separator) && trimmed(row).empty()) {
        blank_rows += grid_.size.rows > 0 && layout_.trimmed_cols > 0 ? 1 : 0;
        continue;
      }
      for (; blank_rows > 0 && outcome_; --blank_rows) take_row(row.substr(0, 0), false);
      take_row(row, &row == &rows_.rows.back());
      if (!outcome_) break;
    }
    if (grid_.size.rows == 0) refuse("bad-diagram.empty", {}, rows_.at(rows_.text.substr(rows_.text.size())));
    if (has_empty_) grid_.warnings.push_back(problem("assumed.empty-cells", {grid_.size}));
    return std::move(outcome_);
  }

 private:
  void refuse(const char* key, std::initializer_list<Fact> facts, const Cursor& where) {
    if (outcome_) outcome_ = fail(key, facts, where.place());
  }

  void take_row(const std::string_view& row, bool is_last) {
    cols_ = 0;
    if (layout_.counts_empty) {
      all_cells(row, layout_.separator,
                [&](const std::string_view& cell) { return take_cell(rows_.at(cell)); });
    } else {
      take_symbols(rows_.at(row));
    }
    if (cols_ == 0) return;
    if (grid_.size.cols == 0) grid_.size.cols = cols_;
    // Copying a text often drops the white space at its end.
    const bool may_be_short =
        layout_.trimmed_cols > 0 || (is_last && layout_.counts_empty && layout_.separator == '\t');
    while (may_be_short && outcome_ && cols_ < grid_.size.cols) take_cell(rows_.at(row.substr(row.size())));
    if (cols_ != grid_.size.cols)
      refuse("bad-diagram.ragged", {cols_, grid_.size.cols}, rows_.at(trimmed(row)));
    ++grid_.size.rows;
  }

  void take_symbols(Cursor text) {
    while (outcome_ && !text.at_end()) {
      if (text.peek() == layout_.separator || (text.peek() != '.' && is_one_of(text.peek(), cell_padding))) {
        text.advance();
      } else {
        take_symbol(text);
      }
    }
  }

  bool take_cell(Cursor cell) {
    if (cell.at_end()) {
      has_empty_ = true;
      add_point(0, cell);
    } else if (cell.character().size() == cell.rest().size()) {
      take_symbol(cell);
    } else {
      refuse("bad-diagram.symbol", {cell.quote()}, cell);
    }
    return outcome_.has_value();
  }

  void take_symbol(Cursor& text) {
    const Cursor cell = text;
    int points = take_free_points(text);
    if (points == 0) {
      add_point(note_symbol(cell), cell);
      text.advance();
    }
    for (; points > 0; --points) add_point(0, cell);
  }

  // Returns what the mask holds for it.
  char note_symbol(const Cursor& cell) {
    const char symbol = to_lower(cell.peek());
    if (symbol == '#') return 1;
    if (grid_.is_binary && is_digit(symbol)) return symbol;
    if (symbol == 'x' || symbol == '*') {
      grid_.lone_cross = ++crosses_ == 1 ? std::optional(cell) : std::nullopt;
      assume("assumed.obstacle", cell);
      return 1;
    }
    if (!is_one_of(symbol, "sgte12345678")) refuse("bad-diagram.symbol", {cell.character()}, cell);
    const bool is_other_goal = symbol == 't' || symbol == 'e';
    if (is_other_goal) assume("assumed.goal", cell);
    add_mark({is_other_goal ? 'g' : symbol, {grid_.size.rows + 1, cols_ + 1}, cell});
    return 0;
  }

  void add_point(char content, const Cursor& cell) {
    grid_.mask.push_back(content);
    if (++cols_ > limits::side || grid_.size.rows == limits::side) refuse("limit.side", {limits::side}, cell);
  }

  void add_mark(const GridMark& mark) {
    int starts = mark.symbol == 'g' ? 0 : 1;
    for (const GridMark& other : grid_.marks) {
      if (other.symbol == mark.symbol && mark.symbol != 's') {
        const bool is_same = to_lower(other.where.peek()) == to_lower(mark.where.peek());
        refuse(is_same ? "bad-diagram.twice" : "bad-diagram.two-goals", {mark.where.character()}, mark.where);
      }
      starts += other.symbol == 'g' ? 0 : 1;
    }
    if (starts > limits::starts) refuse("limit.starts", {limits::starts}, mark.where);
    grid_.marks.push_back(mark);
  }

  // Once for each symbol.
  void assume(const char* key, const Cursor& cell) {
    if (!std::exchange(is_assumed_[to_lower(cell.peek())], true))
      grid_.warnings.push_back(problem(key, {cell.character()}));
  }

  const GridRows& rows_;
  CellLayout layout_;
  Grid& grid_;
  Result<> outcome_;
  int cols_ = 0;  // so far, in the row being read
  int crosses_ = 0;
  bool has_empty_ = false;
  std::array<bool, 128> is_assumed_{};
};

// With no free point drawn, wide gaps or uneven indents look like free points to their writer.
bool has_meaningful_spaces(const GridRows& grid) {
  const std::size_t indent = grid.rows[grid.first()].find_first_not_of(' ');
  return !draws_free_points(grid) && std::ranges::any_of(grid.rows, [&](std::string_view row) {
    return !trimmed(row).empty() && (trimmed(row).contains("  ") || row.find_first_not_of(' ') != indent);
  });
}

// Tiaoma writes either an S or digits, so several digits beside an S may be labels in some other layout.
bool mixes_starts(const Grid& grid) {
  int numbered = 0;
  for (const GridMark& mark : grid.marks) numbered += is_digit(mark.symbol) ? 1 : 0;
  return numbered > 1 && std::ranges::count(grid.marks, 's', &GridMark::symbol) > 0;
}

Result<Grid> read_rows(GridRows rows, GridReading reading, bool digits_are_labels, bool has_size_line) {
  Grid grid;
  if (has_size_line) rows.drop_heading(rows.first(), grid.warnings);
  drop_rules(rows, grid.warnings);
  if (auto unwrapped = unwrap_list(rows); !unwrapped) return pass_on(unwrapped);
  if (!reading.is_literal) drop_labels(rows, digits_are_labels, grid.warnings);
  grid.is_binary = is_binary(rows);
  const CellLayout layout = reading.is_literal ? CellLayout{} : layout_of(rows);
  if (auto read = CellReader(rows, layout, grid).read(); !read) return pass_on(read);
  if (grid.is_binary) choose_wall(grid, reading.swaps_digits);
  if (reading.is_literal) return grid;
  if (mixes_starts(grid)) grid.warnings.push_back(problem("assumed.starts"));
  if (layout.separator == ' ' && has_meaningful_spaces(rows))
    grid.warnings.push_back(problem("assumed.spaces"));
  return grid;
}

// A line such as `3 4`, `3x4` or `5`. One number has no columns.
std::optional<Size> stated_size(std::string_view row) {
  Cursor text(trimmed(row, " \t,;\""));
  Size size;
  for (int* side : {&size.rows, &size.cols}) {
    if (text.peek() == '0') return std::nullopt;
    *side = text.take_number().value_or(0);
    text.skip(" \t,;xX*×\"");
  }
  return text.at_end() && size.rows > 0 && size.rows <= limits::side ? std::optional(size) : std::nullopt;
}

// Some problems give the width first.
bool agrees(Size stated, Size size) {
  if (stated.cols == 0) stated.cols = stated.rows;
  return size == stated || size == Size{stated.cols, stated.rows};
}

}  // namespace

Result<Grid> read_grid(const GridRows& rows, GridReading reading, bool names_piece) {
  const bool digits_are_labels = !names_piece && rows.holds_any("Ss");
  auto whole = read_rows(rows, reading, digits_are_labels, false);
  const std::size_t first = rows.first();
  if (first + 1 >= rows.rows.size() || reading.is_literal || (whole && !digits_are_labels)) return whole;
  const Cursor line = rows.at(rows.rows[first]);
  const std::optional<Size> stated = stated_size(line.rest());
  if (!stated) return whole;

  auto below = read_rows(rows, reading, digits_are_labels, true);
  if (below && agrees(*stated, below->size)) return below;
  const bool may_be_row = stated->rows < 2 || stated->cols < 2 || whole.has_value();
  if (may_be_row) return whole;
  if (!below) return below;
  return fail("bad-diagram.size", {*stated, below->size}, line.place());
}

}  // namespace tiaoma
