#include "notation/grid.hpp"

#include <algorithm>

#include "model/board.hpp"
#include "model/limits.hpp"

namespace tiaoma {
namespace {

// How a row falls into cells.
struct CellLayout {
  char separator = ' ';
  bool counts_empty = false;  // else each symbol is a cell, and separators are only space
  bool is_trimmed = false;    // no line ends in a tab, so an editor may have removed the last empty cells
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
  bool has_word = false;
  bool is_trimmed = separator == '\t';
  for (const std::string_view row : grid.rows) {
    is_trimmed &= !trimmed(row, " ").ends_with('\t');
    const RowShape shape = shape_of(row, separator);
    if (shape.filled == 0) continue;
    if (!first) first = shape;
    is_block &= !shape.has_gap && shape.indent == first->indent && shape.filled == first->filled;
    is_ragged |= shape.cells != first->cells;
    has_word |= shape.has_word;
  }
  // Rows in one piece, which are merely indented, or end in a comma.
  const bool is_unparted = first && is_block && first->filled == 1 && has_word;
  const bool is_drawn = draws_free_points(grid);
  const bool is_spacing = separator == '\t' && (has_word || (is_drawn && is_ragged));
  return {separator, !is_unparted && !is_spacing && (has_word || !is_block || !is_drawn), is_trimmed};
}

CellLayout layout_of(const GridRows& grid) {
  for (const char separator : {'|', ',', ';', '\t'}) {
    if (grid.holds_any({&separator, 1})) return layout_with(grid, separator);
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
  if (!grid.marks.empty() || grid.mask.front() == 0 || grid.mask.back() == 0) return false;
  const auto [rows, cols] = grid.size;
  int doors = 0;
  for (int i = 0; i < rows * cols; ++i) {
    const auto [row, col] = grid.size.point_at(i);
    doors += grid.mask[i] == 0 && (row == 1 || row == rows || col == 1 || col == cols) ? 1 : 0;
  }
  return doors > 2 || rows < 3 || cols < 3;
}

class CellReader {
 public:
  CellReader(const GridRows& rows, CellLayout layout, Grid& grid)
      : rows_(rows), layout_(layout), grid_(grid) {}

  // In a binary grid, `wall` is the digit of an obstacle.
  Result<> read(char wall) {
    wall_ = wall;
    grid_.size = {0, std::max(rows_.labelled_cols, layout_.is_trimmed ? widest_row() : 0)};
    int blank_rows = 0;
    for (const std::string_view row : rows_.rows) {
      const bool is_blank = !row.contains(layout_.separator) && trimmed(row).empty();
      if (is_blank && grid_.size.rows > 0 && layout_.counts_empty && layout_.is_trimmed) ++blank_rows;
      if (is_blank) continue;
      for (; blank_rows > 0; --blank_rows) {
        if (auto taken = take_row(row.substr(0, 0), false); !taken) return taken;
      }
      if (auto taken = take_row(row, row.data() == rows_.rows.back().data()); !taken) return taken;
    }
    if (grid_.size.rows == 0)
      return fail("bad-diagram.empty", {}, rows_.at(rows_.text.substr(rows_.text.size())).place());
    if (has_empty_) grid_.warnings.push_back(problem("assumed.empty-cells", {grid_.size}));
    return {};
  }

 private:
  [[nodiscard]] int widest_row() const {
    int widest = 0;
    if (!layout_.counts_empty) return widest;
    for (const std::string_view row : rows_.rows) widest = std::max(widest, shape_of(row, '\t').cells);
    return widest;
  }

  Result<> take_row(std::string_view row, bool is_last) {
    cols_ = 0;
    if (auto taken = layout_.counts_empty ? take_cells(row) : take_symbols(rows_.at(row)); !taken)
      return taken;
    if (cols_ == 0) return {};
    if (grid_.size.cols == 0) grid_.size.cols = cols_;
    // Copying a text often drops the white space at its end.
    const bool may_be_short =
        layout_.counts_empty && layout_.separator == '\t' && (layout_.is_trimmed || is_last);
    while (may_be_short && cols_ < grid_.size.cols) {
      if (auto added = add_empty(row); !added) return added;
    }
    if (cols_ != grid_.size.cols) {
      return fail("bad-diagram.ragged", {cols_, grid_.size.cols}, rows_.at(trimmed(row)).place());
    }
    ++grid_.size.rows;
    return {};
  }

  Result<> take_symbols(Cursor text) {
    for (; !text.at_end();) {
      if (text.peek() == layout_.separator || cell_padding.contains(text.peek())) {
        text.advance();
      } else if (auto taken = take_symbol(text); !taken) {
        return taken;
      }
    }
    return {};
  }

  Result<> take_cells(std::string_view row) {
    Result<> taken;
    all_cells(row, layout_.separator, [&](std::string_view cell) {
      Cursor text = rows_.at(cell);
      if (cell.empty()) {
        taken = add_empty(cell);
      } else {
        taken = text.character() == cell ? take_symbol(text)
                                         : fail("bad-diagram.symbol", {text.quote()}, text.place());
      }
      return taken.has_value();
    });
    return taken;
  }

  Result<> take_symbol(Cursor& text) {
    const Cursor cell = text;
    if (const int points = take_free_points(text); points > 0) return add_points(points, false, cell);
    const char symbol = to_lower(text.peek());
    const bool is_digit_cell = grid_.is_binary && is_digit(symbol);
    const bool is_cross = symbol == 'x' || symbol == '*';
    const bool is_other_goal = symbol == 't' || symbol == 'e';
    if (is_cross) {
      grid_.lone_cross = ++crosses_ == 1 ? std::optional(cell) : std::nullopt;
      assume("assumed.obstacle", cell);
    } else if (is_other_goal || (!is_digit_cell && std::string_view("sg12345678").contains(symbol))) {
      const Point at{grid_.size.rows + 1, cols_ + 1};
      if (auto added = add_mark({is_other_goal ? 'g' : symbol, at, cell}); !added) return added;
      if (is_other_goal) assume("assumed.goal", cell);
    } else if (symbol != '#' && !is_digit_cell) {
      return fail("bad-diagram.symbol", {cell.character()}, cell.place());
    }
    text.advance();
    return add_points(1, symbol == '#' || is_cross || (is_digit_cell && symbol == wall_), cell);
  }

  Result<> add_empty(std::string_view where) {
    has_empty_ = true;
    return add_points(1, false, rows_.at(where));
  }

  Result<> add_points(int count, bool is_obstacle, const Cursor& cell) {
    cols_ += count;
    for (int i = 0; i < count; ++i) grid_.mask.push_back(is_obstacle ? 1 : 0);
    auto checked = check_size({grid_.size.rows + 1, cols_});
    if (!checked) return pass_on(checked, cell.place());
    return {};
  }

  Result<> add_mark(const GridMark& mark) {
    int starts = mark.symbol == 'g' ? 0 : 1;
    for (const GridMark& other : grid_.marks) {
      if (other.symbol == mark.symbol && mark.symbol != 's') {
        const bool is_same = to_lower(other.where.peek()) == to_lower(mark.where.peek());
        return fail(is_same ? "bad-diagram.twice" : "bad-diagram.two-goals", {mark.where.character()},
                    mark.where.place());
      }
      starts += other.symbol == 'g' ? 0 : 1;
    }
    if (starts > limits::starts) return fail("limit.starts", {limits::starts}, mark.where.place());
    grid_.marks.push_back(mark);
    return {};
  }

  // Once for each symbol.
  void assume(std::string_view key, const Cursor& cell) {
    if (assumed_.contains(to_lower(cell.peek()))) return;
    assumed_ += to_lower(cell.peek());
    grid_.warnings.push_back(problem(key, {cell.character()}));
  }

  const GridRows& rows_;
  CellLayout layout_;
  Grid& grid_;
  char wall_ = '1';
  int cols_ = 0;  // so far, in the row being read
  int crosses_ = 0;
  bool has_empty_ = false;
  std::string assumed_;
};

Result<Grid> read_cells(const GridRows& rows, CellLayout layout, char wall) {
  Grid grid{.is_binary = is_binary(rows)};
  if (auto read = CellReader(rows, layout, grid).read(wall); !read) return pass_on(read);
  if (grid.is_binary) grid.warnings.push_back(problem("assumed.digits", {wall - '0'}));
  return grid;
}

Result<Grid> read_rows(GridRows rows, GridReading reading, bool digits_are_labels) {
  Warnings warnings;
  drop_rules(rows, warnings);
  if (auto unwrapped = unwrap_list(rows); !unwrapped) return pass_on(unwrapped);
  if (!reading.is_literal) drop_labels(rows, digits_are_labels, warnings);
  const CellLayout layout = reading.is_literal ? CellLayout{} : layout_of(rows);
  auto grid = read_cells(rows, layout, '1');
  if (grid && grid->is_binary && walks_on_ones(*grid) != reading.swaps_digits)
    grid = read_cells(rows, layout, '0');
  if (!grid) return grid;
  for (Problem& warning : grid->warnings) warnings.push_back(std::move(warning));
  grid->warnings = std::move(warnings);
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

Result<Grid> read_grid(GridRows rows, GridReading reading, bool names_piece) {
  const bool digits_are_labels = !names_piece && rows.holds_any("Ss");
  auto whole = read_rows(rows, reading, digits_are_labels);
  const std::size_t first = rows.first();
  if (first + 1 >= rows.rows.size() || reading.is_literal || (whole && !digits_are_labels)) return whole;
  const Cursor line = rows.at(rows.rows[first]);
  const std::optional<Size> stated = stated_size(line.rest());
  if (!stated) return whole;

  Warnings heading;
  rows.drop_heading(first, heading);
  auto below = read_rows(std::move(rows), reading, digits_are_labels);
  if (below && agrees(*stated, below->size)) {
    below->warnings.push_back(std::move(heading[0]));
    return below;
  }
  const bool may_be_row = stated->rows < 2 || stated->cols < 2 || (whole && whole->size.cols == 2);
  if (may_be_row) return whole;
  return below ? fail("bad-diagram.size", {*stated, below->size}, line.place()) : std::move(below);
}

}  // namespace tiaoma
