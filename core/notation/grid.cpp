// Finds the grid under a title or a size, and chooses how to cut it into cells.
#include "notation/grid.hpp"

#include <algorithm>
#include <utility>

#include "model/limits.hpp"
#include "notation/grid_points.hpp"

namespace tiaoma {
namespace {

// Prose has spaces too, but more symbols than this.
constexpr std::size_t most_symbols_with_spaces = 8;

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
    if (ones < 2) ones += std::ranges::count(row, '1');
  }
  return ones > 1 || grid.holds_any("0");
}

// Tiaoma writes either an S or digits, so several digits beside an S may be labels in some other layout.
bool mixes_starts(const Grid& grid) {
  int numbered = 0;
  for (const GridMark& mark : grid.marks) numbered += is_digit(mark.symbol) ? 1 : 0;
  return numbered > 1 && std::ranges::count(grid.marks, 's', &GridMark::symbol) > 0;
}

// Spaces are optional in Tiaoma's own notation, so a grid that can be read in it keeps that reading.
// Digits beside irregular spaces are numbers, and no maze.
std::optional<Cells> cells_with_spaces(const GridRows& rows, const Cells& without, bool is_asked_for) {
  const bool is_own =
      !without.error && std::ranges::all_of(without.symbols, is_own_symbol, &CellSymbol::name);
  if ((is_own && !is_asked_for) || rows.holds_any("123456789")) return std::nullopt;
  Cells cells = cut_cells(rows, layout_with_spaces(rows));
  if (cells.symbols.size() > most_symbols_with_spaces) return std::nullopt;
  return cells;
}

// Cuts the rows, and says what that assumed.
Cells cells_of(const GridRows& rows, const GridReading& reading, Grid& grid) {
  if (reading.is_literal) return cut_cells(rows, {});
  const CellLayout layout = layout_of(rows);
  Cells cells = cut_cells(rows, layout);
  // Tabs between symbols are only wide spaces.
  grid.is_foreign |= is_one_of(layout.separator, "|,;");
  if (cells.count("") > 0) grid.warnings.push_back(problem("assumed.empty-cells", {cells.size}));
  if (layout.separator != ' ' || !has_meaningful_spaces(rows)) return cells;
  auto spaced = cells_with_spaces(rows, cells, reading.spaces_are_free);
  grid.warnings.push_back(spaced ? problem("assumed.free-spaces", {spaced->size})
                                 : problem("assumed.spaces"));
  return std::move(spaced ? *spaced : cells);
}

// A text that is no grid at all has rows of any length, so a strange symbol tells more than their lengths.
std::unexpected<Problem> first_error(const Cells& cells, const Problem& in_cutting) {
  for (const CellSymbol& symbol : cells.symbols) {
    if (!is_known_symbol(symbol.name))
      return fail("bad-diagram.symbol", {symbol.text()}, symbol.uses.front().where.place());
  }
  return std::unexpected(in_cutting);
}

Result<Grid> read_rows(GridRows rows, const GridReading& reading, bool digits_are_labels,
                       bool has_size_line) {
  Grid grid;
  const std::vector<std::string_view> as_written = rows.rows;
  if (has_size_line) rows.drop_heading(rows.first(), grid.warnings, "assumed.size");
  drop_rules(rows, grid.warnings);
  if (auto unwrapped = unwrap_list(rows); !unwrapped) return pass_on(unwrapped);
  if (!reading.is_literal) drop_labels(rows, digits_are_labels, grid.warnings);
  grid.is_foreign = rows.rows != as_written;
  grid.is_binary = is_binary(rows);
  Cells cells = cells_of(rows, reading, grid);
  if (cells.error) return first_error(cells, *cells.error);
  fill_grid(grid, std::move(cells), reading);
  if (!reading.is_literal && mixes_starts(grid)) grid.warnings.push_back(problem("assumed.starts"));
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

bool is_empty_row(std::string_view row) {
  return trimmed(row, " \t,;\"").empty();
}

bool is_sound(const Result<Grid>& grid) {
  return grid && !grid->fault;
}

// Reads a grid that may have a line with its size above it.
Result<Grid> read_sized(const GridRows& rows, const GridReading& reading, bool names_piece) {
  const bool digits_are_labels = !names_piece && rows.holds_any("Ss");
  auto whole = read_rows(rows, reading, digits_are_labels, false);
  const std::size_t first = rows.first();
  if (first + 1 >= rows.rows.size() || reading.is_literal || (is_sound(whole) && !digits_are_labels))
    return whole;
  const Cursor line = rows.at(rows.rows[first]);
  const std::optional<Size> stated = stated_size(line.rest());
  if (!stated) return whole;

  auto below = read_rows(rows, reading, digits_are_labels, true);
  if (below && agrees(*stated, below->size)) return below;
  if (below && !is_sound(whole)) {
    // The size may count the spaces.
    GridReading with_spaces = reading;
    with_spaces.spaces_are_free = true;
    auto spaced = read_rows(rows, with_spaces, digits_are_labels, true);
    if (spaced && agrees(*stated, spaced->size)) return spaced;
  }
  const bool may_be_row = stated->rows < 2 || stated->cols < 2 || is_sound(whole);
  if (may_be_row) return whole;
  if (!below) return below;
  if (const auto& fault = below->fault) return std::unexpected(*fault);
  return fail("bad-diagram.size", {*stated, below->size}, line.place());
}

}  // namespace

Result<Grid> read_grid(GridRows rows, const GridReading& reading, bool names_piece) {
  // Spaces after the last row are no row of free points, but the indent of whatever follows.
  const bool has_tabs = rows.text.contains('\t');
  while (!has_tabs && !rows.rows.empty() && trimmed(rows.rows.back()).empty()) rows.rows.pop_back();
  drop_separator_line(rows);
  auto whole = read_sized(rows, reading, names_piece);
  if (is_sound(whole)) return whole;
  Warnings titles;
  while (std::ssize(titles) < most_titles && rows.first() + 1 < rows.rows.size() && begins_with_words(rows))
    rows.drop_heading(rows.first(), titles, "assumed.title");
  // Words all the way down are no grid, and the first of them is the place to say so.
  if (titles.empty() || rows.first() == rows.rows.size() || begins_with_words(rows)) return whole;
  // In a spreadsheet, an empty row sets a title apart.
  rows.rows.erase(rows.rows.begin(), std::ranges::find_if_not(rows.rows, is_empty_row));
  auto below = read_sized(rows, reading, names_piece);
  if (below) below->warnings.insert(below->warnings.begin(), titles.begin(), titles.end());
  return below;
}

}  // namespace tiaoma
