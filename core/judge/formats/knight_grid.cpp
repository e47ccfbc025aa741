// The Chivalrous Cow: USACO, AcWing 188. The number of columns comes first.
#include "judge/reader.hpp"
#include "judge/writer.hpp"
#include "notation/cursor.hpp"

namespace tiaoma::judge {
namespace {

bool at_cell(const Scanner& scanner) {
  return !scanner.rest().empty() && std::string_view(".*kh").contains(to_lower(scanner.rest().front()));
}

void read_grid_cell(Reader& in, Point p) {
  Scanner& scanner = in.scanner();
  Case& question = in.current();
  const char symbol = to_lower(scanner.rest().front());
  if (symbol == '*') question.obstacles.emplace_back(p);
  if (symbol == 'k') in.mark(question.start, p, start_role, scanner.offset());
  if (symbol == 'h') in.mark(question.goal, p, goal_role, scanner.offset());
  scanner.take(1);
}

// A row of the wrong length is refused, since sizes given as rows first would else read as another grid.
void read_row(Reader& in, int row) {
  const Scanner& scanner = in.line().scanner();
  const int cols = in.current().size.cols;
  for (int col = 1; col <= cols && in.ok(); ++col) {
    if (!at_cell(scanner)) return in.expected("part.grid-cell");
    if (col > 1 && scanner.starts_line())
      return in.stop("bad-input.short-row", {cols, col - 1}, scanner.reached());
    read_grid_cell(in, {row, col});
  }
  if (at_cell(scanner) && scanner.touches_last()) in.stop("bad-input.long-row", {cols}, scanner.offset());
}

void read_knight_grid(Reader& in) {
  in.begin_case();
  const int cols = in.side("part.cols");
  const int rows = in.side("part.rows");
  in.set_size({rows, cols});
  for (int row = 1; row <= rows && in.ok(); ++row) read_row(in, row);
  in.require_marks("K", "H");
}

void write_knight_grid(const Input& input, Writer& out) {
  const Case& question = input.cases.front();
  const Size size = question.size;
  std::string cells(size.area(), '.');
  for (const Point p : question.obstacles) cells[size.index_of(p)] = '*';
  cells[size.index_of(question.start)] = 'K';
  cells[size.index_of(question.goal)] = 'H';
  out.number(size.cols).number(size.rows).end_line();
  for (int row = 1; row <= size.rows; ++row)
    out.word(cells.substr(size.index_of({row, 1}), size.cols)).end_line();
}

}  // namespace

extern const Format knight_grid{
    .name = "knight-grid",
    .piece = "knight",
    .sample =
        "10 11\n..........\n....*.....\n..........\n...*.*....\n.......*..\n..*..*...H\n*.........\n"
        "...*...*..\n.K........\n...*.....*\n..*....*..\n",
    .mistakes =
        "lands-on-obstacle swapped-size bounds-wide bounds-narrow missing-move counts-points wrong-word",
    .tests = {.sizing = Sizing::drawn, .max_side = 150, .max_obstacles = 8000, .solvable = true},
    .read = read_knight_grid,
    .write = write_knight_grid,
};

}  // namespace tiaoma::judge
