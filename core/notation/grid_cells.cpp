#include "notation/grid_cells.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "model/limits.hpp"

namespace tiaoma {
namespace {

// More than any grid has. It keeps the search for a symbol short, and its index within a byte.
constexpr std::size_t most_symbols = 32;

// Editors turn three dots into an ellipsis, and a Chinese keyboard types its own full stop.
int take_free_points(Cursor& line) {
  if (line.take('.') || line.take_word("。") || line.take_word("·")) return 1;
  return line.take_word("…") ? 3 : 0;
}

constexpr auto is_padding = [] {
  std::array<bool, 256> table{};
  for (const char byte : std::string_view(cell_padding)) table[byte] = true;
  return table;
}();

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
  int characters = 0;  // in the cell so far
  const auto end_cell = [&] [[gnu::always_inline]] () {
    if (characters > 0) {
      if (shape.filled == 0) shape.indent = shape.cells;
      shape.has_gap |= shape.cells != shape.indent + shape.filled++;
      shape.has_word |= characters > 1;
    }
    characters = 0;
    ++shape.cells;
  };
  for (const char byte : row) {
    if (byte != separator) {
      characters += is_padding[static_cast<std::uint8_t>(byte)] || continues_character(byte) ? 0 : 1;
      continue;
    }
    end_cell();
    if (shape.cells > 2 * limits::side) return shape;
  }
  end_cell();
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

// Whether one space parts each symbol from the next.
bool is_evenly_spaced(std::string_view row) {
  for (Cursor text(trimmed(row)); !text.at_end();) {
    if (text.peek() == ' ') return false;
    text.advance(text.character().size());
    if (!text.at_end() && !text.take(' ')) return false;
  }
  return true;
}

// Fills the cells from the rows, and stops at the first error.
class CellCutter {
 public:
  CellCutter(const GridRows& rows, CellLayout layout) : rows_(rows), layout_(layout) {
    familiar_.fill(unfamiliar);
    for (const char byte : std::string_view(cell_padding)) familiar_[byte] = padding;
    familiar_[layout.separator] = padding;
  }

  Cells cut() {
    cells_.size.cols = std::max(rows_.labelled_cols, layout_.trimmed_cols);
    int blank_rows = 0;
    for (const std::string_view& row : rows_.rows) {
      if (is_blank(row)) {
        blank_rows += cells_.size.rows > 0 && stands_for_row(row) ? 1 : 0;
        continue;
      }
      for (; blank_rows > 0 && !cells_.error; --blank_rows) take_row(row.substr(0, 0), false);
      take_row(row, &row == &rows_.rows.back());
      if (cells_.error) break;
    }
    for (const auto& tally : tallies_) {
      for (std::size_t i = 0; i < cells_.symbols.size(); ++i) cells_.symbols[i].count += tally[i];
    }
    if (cells_.size.rows == 0)
      refuse("bad-diagram.empty", {}, rows_.at(rows_.text.substr(rows_.text.size())));
    return std::move(cells_);
  }

 private:
  [[nodiscard]] bool is_blank(std::string_view row) const {
    return (layout_.separator == ' ' || !row.contains(layout_.separator)) && trimmed(row).empty();
  }

  // Whether a blank line between two rows is a row of free points.
  [[nodiscard]] bool stands_for_row(std::string_view blank) const {
    return layout_.trimmed_cols > 0 && (layout_.stride == 0 || std::ssize(blank) > layout_.indent);
  }

  void refuse(const char* key, std::initializer_list<Fact> facts, const Cursor& where) {
    if (!cells_.error) cells_.error = problem(key, facts, where.place());
  }

  void take_row(const std::string_view& row, bool is_last) {
    cols_ = 0;
    if (layout_.stride > 0) {
      take_characters(row);
    } else if (layout_.counts_empty) {
      take_cells(row);
    } else {
      take_symbols(rows_.at(row));
    }
    if (cols_ == 0 && layout_.stride == 0) return;
    Size& size = cells_.size;
    if (size.cols == 0) size.cols = cols_;
    // Copying a text often drops the white space at its end.
    const bool may_be_short =
        layout_.trimmed_cols > 0 || (is_last && layout_.counts_empty && layout_.separator == '\t');
    while (may_be_short && !cells_.error && cols_ < size.cols)
      add_point("", rows_.at(row.substr(row.size())));
    if (cols_ != size.cols) refuse("bad-diagram.ragged", {cols_, size.cols}, rows_.at(trimmed(row)));
    ++size.rows;
  }

  void take_characters(std::string_view row) {
    Cursor text = rows_.at(row.substr(0, row.find_last_not_of(' ') + 1));
    for (int column = -layout_.indent; !cells_.error && !text.at_end(); ++column) {
      if (column >= 0 && column % layout_.stride == 0)
        add_point(text.peek() == ' ' ? "" : text.character(), text);
      text.advance(text.character().size());
    }
  }

  void take_symbols(Cursor text) {
    for (take_familiar(text); !cells_.error && !text.at_end(); take_familiar(text)) take_symbol(text);
  }

  // Takes padding, and symbols that need only be counted. Nearly all of a large grid goes this way.
  void take_familiar(Cursor& text) {
    std::array<std::uint8_t, limits::side + 1> taken;
    const int room = cells_.size.rows < limits::side ? limits::side - cols_ : 0;
    const std::string_view rest = text.rest();
    int count = 0;
    std::size_t length = 0;
    for (const char byte : rest) {
      const std::uint8_t index = familiar_[static_cast<std::uint8_t>(byte)];
      if (index == unfamiliar || (count >= room && index != padding)) break;
      taken[count] = index;
      count += index != padding ? 1 : 0;
      ++tallies_[length++ % tallies_.size()][index];
    }
    cells_.indices.insert(cells_.indices.end(), taken.data(), taken.data() + count);
    cols_ += count;
    text.advance(length);
  }

  void take_cells(std::string_view row) {
    while (!cells_.error) {
      const std::size_t end = std::min(row.find(layout_.separator), row.size());
      take_cell(rows_.at(trimmed(row.substr(0, end), cell_padding)));
      if (end == row.size()) return;
      row.remove_prefix(end + 1);
    }
  }

  void take_cell(Cursor cell) {
    if (cell.at_end()) {
      add_point("", cell);
    } else if (cell.character().size() == cell.rest().size()) {
      take_symbol(cell);
    } else {
      refuse("bad-diagram.symbol", {cell.quote()}, cell);
    }
  }

  void take_symbol(Cursor& text) {
    const Cursor cell = text;
    int points = take_free_points(text);
    if (points == 0) {
      add_point(cell.character(), cell);
      text.advance(cell.character().size());
    }
    for (; points > 0; --points) add_point(".", cell);
  }

  void add_point(std::string_view written, const Cursor& cell) {
    const char letter = written.size() == 1 ? to_lower(written[0]) : '\0';
    const std::string_view name = letter != '\0' ? std::string_view(&letter, 1) : written;
    std::vector<CellSymbol>& symbols = cells_.symbols;
    const std::size_t index = std::ranges::find(symbols, name, &CellSymbol::name) - symbols.begin();
    if (index == most_symbols) return refuse("bad-diagram.symbol", {written}, cell);
    if (index == symbols.size()) symbols.push_back({std::string(name)});
    const Point point{cells_.size.rows + 1, ++cols_};
    if (symbols[index].count++ <= limits::collected_flags)
      symbols[index].uses.push_back({point, cell});
    else if (written.size() == 1)
      familiar_[static_cast<std::uint8_t>(written[0])] = index;
    cells_.indices.push_back(static_cast<std::uint8_t>(index));
    if (point.row > limits::side || point.col > limits::side) refuse("limit.side", {limits::side}, cell);
  }

  static constexpr std::uint8_t padding = most_symbols;
  static constexpr std::uint8_t unfamiliar = most_symbols + 1;

  // For a byte that is a whole symbol, its index once its first uses have been noted.
  std::array<std::uint8_t, 256> familiar_;
  // How often each was taken as familiar. One tally would make each count wait for the one before.
  std::array<std::array<int, padding + 1>, 4> tallies_{};
  const GridRows& rows_;
  CellLayout layout_;
  Cells cells_;
  int cols_ = 0;  // so far, in the row being read
};

}  // namespace

CellLayout layout_of(const GridRows& grid) {
  for (const char* separator : {"|", ",", ";", "\t"}) {
    if (grid.holds_any(separator)) return layout_with(grid, *separator);
  }
  return {};
}

bool has_meaningful_spaces(const GridRows& grid) {
  if (grid.first() == grid.rows.size() || draws_free_points(grid)) return false;
  const std::size_t indent = grid.rows[grid.first()].find_first_not_of(' ');
  bool are_all_spaced = true;
  bool has_space = false;
  for (const std::string_view row : grid.rows) {
    if (trimmed(row).empty()) continue;
    if (row.find_first_not_of(' ') != indent) return true;
    are_all_spaced &= is_evenly_spaced(row);
    has_space |= trimmed(row).contains(' ');
  }
  return has_space && !are_all_spaced;
}

CellLayout layout_with_spaces(const GridRows& grid) {
  int first = 2 * limits::side;
  int last = 0;
  std::array<bool, 2> has_parity{};
  for (const std::string_view row : grid.rows) {
    int column = 0;
    for (const char byte : row) {
      if (continues_character(byte)) continue;
      if (byte != ' ') {
        first = std::min(first, column);
        last = std::max(last, column);
        has_parity[column % 2] = true;
      }
      ++column;
    }
  }
  // Where every other column is blank, those columns are only gaps.
  const int stride = has_parity[0] && has_parity[1] ? 1 : 2;
  return {.trimmed_cols = (last - first) / stride + 1, .stride = stride, .indent = first};
}

int Cells::count(std::string_view name) const {
  const auto found = std::ranges::find(symbols, name, &CellSymbol::name);
  return found == symbols.end() ? 0 : found->count;
}

Cells cut_cells(const GridRows& rows, CellLayout layout) {
  return CellCutter(rows, layout).cut();
}

}  // namespace tiaoma
