#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "notation/grid_legend.hpp"
#include "notation/grid_rows.hpp"

// The grid of a diagram, as people draw it or copy it from a spreadsheet, a table or a program.
namespace tiaoma {

// What a reader may choose where a grid can be read in two ways.
struct GridReading {
  bool swaps_digits = false;     // of 0 and 1, the other one is the obstacle
  bool is_literal = false;       // every symbol is a point and nothing else is: no labels, no empty cells
  bool is_maze = false;          // any grid without a start or a goal is a maze, not just one of digits
  bool spaces_are_free = false;  // even where the grid can be read without its spaces
  std::vector<SymbolMeaning> legend;  // what symbols mean, in place of what they usually do
};

// A start or a flag, drawn in the grid.
struct GridMark {
  char symbol;  // 's', 'g' or a digit
  Point point;
  Cursor where;  // past a symbol's first few uses, that of the last of those
};

// A symbol of a grid, and how it was read.
struct GridSymbol : SymbolMeaning {
  int count = 0;
  bool is_doubtful = false;  // if the grid gives no puzzle, another meaning for this symbol may mend it
};

struct Grid {
  Size size;
  std::vector<std::uint8_t> mask;
  std::vector<GridMark> marks;  // in reading order
  bool is_binary = false;       // drawn in zeros and ones
  bool is_foreign = false;      // not in Tiaoma's own notation
  std::vector<GridSymbol> symbols;
  // Why the symbols give no board. The size and the symbols are still right, so that a reader can be asked.
  std::optional<Problem> fault;
  // A symbol such as X that stands only once. It is an obstacle, but may have been meant as the goal.
  std::optional<Cursor> lone_wall;
  Warnings warnings;  // all that was assumed
};

// docs/formats.md has the rules. A diagram that names its piece never has digits for labels.
Result<Grid> read_grid(GridRows rows, const GridReading& reading, bool names_piece);

}  // namespace tiaoma
