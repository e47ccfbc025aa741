#include <algorithm>

#include "grid_reading.hpp"
#include "support.hpp"

using namespace tiaoma;
using namespace tiaoma::test;

namespace {

// How a table is written: what stands before, between and after its cells.
struct TableStyle {
  std::string open;
  std::string separator;
  std::string close;
  bool can_be_empty = true;
};

std::string table_of(const Puzzle& puzzle, const TableStyle& style, const std::string& free,
                     bool has_labels) {
  const Size size = puzzle.board.size();
  std::string text;
  for (int row = has_labels ? 0 : 1; row <= size.rows; ++row) {
    text += style.open;
    if (has_labels) text += (row == 0 ? "" : std::to_string(row)) + style.separator;
    for (int col = 1; col <= size.cols; ++col) {
      const Point at{row, col};
      if (row == 0) {
        text += static_cast<char>('A' + col - 1);
      } else if (at == puzzle.starts[0] || at == puzzle.goal()) {
        text += at == puzzle.goal() ? "G" : "S";
      } else {
        text += puzzle.board.has_obstacle(at) ? "#" : free;
      }
      text += col < size.cols ? style.separator : style.close;
    }
  }
  return text;
}

}  // namespace

TEST_CASE("any board comes back from a table, with or without labels and dots") {
  const std::vector<TableStyle> styles{
      {"", "\t", "\r\n"},    {"", ",", "\n"},         {"", " ; ", "\n"},         {"\"", "\",\"", "\"\r\n"},
      {"| ", " | ", " |\n"}, {"['", "', '", "'],\n"}, {"  ", " ", " \n", false}, {"\t\t", " ", "\n", false}};
  for (int seed = 0; seed < 1500; ++seed) {
    Random random(seed);
    const Size size{random.between(2, 12), random.between(2, 12)};
    Puzzle puzzle = route_puzzle(make_sample(random, size, known_pieces()[0], random.between(0, 40)).board,
                                 {random.point(size)}, random.point(size));
    if (puzzle.starts[0] == puzzle.goal()) continue;
    for (const Point p : {puzzle.starts[0], puzzle.goal()}) puzzle.board.set_obstacle(p, false);
    const TableStyle& style = styles[seed % styles.size()];
    const std::string text =
        table_of(puzzle, style, style.can_be_empty && random.one_in(2) ? "" : ".", random.one_in(2));
    CAPTURE(seed, text, reading_of(text));
    Warnings warnings;
    const auto read = parse_diagram(text, warnings);
    REQUIRE(outcome_of(read) == "ok");
    puzzle.board.set_piece(read->board.piece());
    REQUIRE(same_puzzle(*read, puzzle));
  }
}

TEST_CASE("a written diagram assumes nothing, though its starts may look like labels or a size") {
  for (int seed = 0; seed < 2000; ++seed) {
    Random random(seed);
    const Puzzle puzzle = random_puzzle(random, 3);
    const std::string text = format_diagram(puzzle);
    CAPTURE(text);
    Warnings warnings;
    REQUIRE(same_puzzle(parse_diagram(text, warnings).value(), puzzle));
    REQUIRE(warnings.empty());
  }
  check_readings({{"piece: N\n3 2\n1 .\n. .\n. G", "32/1./../.G"}, {"1 . .\n2 . G", "1../2.G"}});
}

TEST_CASE("empty cells are free points where one separator parts all the cells") {
  check_readings({{"S\t\t\n\t\t\n#\t\tG\n", "S../.../#.G empty-cells"},
                  {"\t\t\n\tS\t\n\t\tG", ".../.S./..G empty-cells"},
                  {"S\n\n\t\tG\n\n", "S../.../..G empty-cells"},
                  {"S\t\t\n\tG", "S../.G. empty-cells"},
                  {"S,,.\n,#,G", "S../.#G empty-cells"},
                  {"S\t\t. .\n.\t#\tG", "S../.#G"},
                  {"S\t\t.\t.\n.\t#\tG", "S../.#G"},
                  {"\tS\t.\t\n\t.\tG\t\n\t", "S./.G"},
                  {",,\nS,.,\n,,\n.,G,", "S./.G"},
                  {"\t\tS#\n\t\t#G\n\t", "S#/#G"},
                  {"\"S.\",\n\".G\"", "S./.G"},
                  {"S,,\n,G", "bad-diagram.ragged 2:1"},
                  {"S\t\n\t\t\n\t\tG", "bad-diagram.ragged 2:3"},
                  {"\tS\n\tG", ".S/.G empty-cells"},
                  {"S,,##\n#,,#G", "bad-diagram.symbol 1:4"}});
}

TEST_CASE("rules, borders and labels are not part of a grid") {
  check_readings({{"|   |   |\n|:-:|--:|\n| S |   |\n|   | G |", "S./.G heading empty-cells"},
                  {"S | #\n--|--\n. | G", "S#/.G"},
                  {"+---+\n|S#.|\n|..G|\n+---+", "S#./..G"},
                  {"|  | **a** | **b** |\n|-|-|-|\n| 1 | S | . |\n| 2 | . | G |", "S./.G heading row-labels"},
                  {"col1,col2\nS,.\n.,G", "S./.G heading"},
                  {"  0 1 2\n0 S # .\n1 . . G", "S#./..G heading row-labels"},
                  {" 123\n1S#.\n2..G", "S#./..G heading row-labels"},
                  {"2 | S # |\n1 | . G |\n    a b", "S#/.G heading row-labels"},
                  {"  a b\n2 S # 2\n1 . G 1\n  a b", "S#/.G heading heading row-labels"},
                  {"1: S #\n2: . G", "S#/.G row-labels"},
                  {"A S #\nB . G", "S#/.G row-labels"},
                  {"piece: N\n1 S\n2 G", "21/3G starts"},
                  {"1 S\n3 G", "21/3G starts"},
                  {"1. S . .\n2. . G .", "S../.G. row-labels"},
                  {"S . .\n. # G\n1 2 3", "S../.#G heading"},
                  {"S . 1\n. G 2", "1.2/.G3 starts"},
                  {"8 . S\n7 . G", "3.1/2.G starts"},
                  {"S  #\n#  G", "S#/#G spaces"},
                  {"S\n  #\n    G", "S/#/G spaces"},
                  {"  S #\n  # G", "S#/#G"},
                  {"a b c\nS .\n. G", "bad-diagram.ragged 2:1"}});
  CHECK(reading_of("1 S\n2 G", {.is_literal = true}) == "21/3G");
  CHECK(reading_of("S\t\t#\n\t#\tG", {.is_literal = true}) == "S#/#G");
}

TEST_CASE("a line above the grid may give its size") {
  check_readings({{"2 3\nS#.\n..G", "S#./..G size"},
                  {"3x2\nS#.\n..G", "S#./..G size"},
                  {"2\nS#\n.G", "S#/.G size"},
                  {"3 2\nS#\n..\n.G", "S#/../.G size"},
                  {"2,3,\nS,,\n,,G", "S../..G size empty-cells"},
                  {"piece: N\n2 3\nS#.\n..G", "S#./..G size"},
                  {"3 3\nS#.\n..G", "bad-diagram.size 1:1"},
                  {"2 3\nS#.\n.?G", "bad-diagram.symbol 3:2"}});
}

TEST_CASE("a list is read as programs write it") {
  check_readings({{R"([["S","#"],[" ","G"]])", "S#/.G empty-cells"},
                  {"[\n [\n  \"S\",\n  \"#\"\n ],\n [\n  \".\",\n  \"G\"\n ]\n]", "S#/.G"},
                  {"grid = [\n  list,\n]", "bad-diagram.symbols 2:3"},
                  {"grid = [\n  'S#.',\n  '..G',\n]", "S#./..G"},
                  {"Input: board = [['S','#'],['.','G']]", "S#/.G"},
                  {"char m[2][2] = { // the maze\n {'S','#'}, // top\n {'.','G'}};", "S#/.G"},
                  {"int m[2][2] =\n{\n 0, 1,\n 0, 0,\n};", "S#/.G digits not-route corners"},
                  {"int[][] m = new int[][]{{0,1},{0,0}};", "S#/.G digits corners"},
                  {"[[0 1]\n [0 0]]", "S#/.G digits not-route corners"},
                  {"[(0, 1), (0, 0)]", "S#/.G digits not-route corners"},
                  {"[['S','#'],\n['.','G'],", "bad-diagram.unclosed 1:1"},
                  {"[S] [#]\n[.] [G]", "bad-diagram.symbol 1:3"}});
}

TEST_CASE("a list below a `diagram:` line is refused, and nothing outside the text is read") {
  CHECK(reading_of("diagram: S./.G\n['.', '.']") == "bad-diagram.symbol 2:1");
}

TEST_CASE("other letters mark the goal and the walls, with a warning") {
  check_readings({{"S*.\n*.T", "S#./#.G obstacle goal"},
                  {"sX.\nx.e", "S#./#.G obstacle goal"},
                  {"SE\n.G", "bad-diagram.two-goals 2:2"},
                  {"S..\n..X", "bad-diagram.no-goal 2:3"}});
}

TEST_CASE("zeros and ones are a maze") {
  check_readings({{"0 1 0\n0 0 0", "S#./..G digits corners"},
                  {"100\n111\n001", "S##/.../##G digits corners"},
                  {"1111\n1001\n1111", "####/#SG#/#### digits corners"},
                  {"S 1\n0 G", "S#/.G digits"},
                  {"S\t1\t\n\t1\tG", "S#./.#G empty-cells digits"},
                  {"piece: N\n01\n00", "S#/.G digits corners"},
                  {"from: 2,1\nto: 1,1\n01\n00", "G#/S. digits"},
                  {"0 S\n0 0", "bad-diagram.no-goal 1:1"},
                  {"10 10\n11 10", "bad-diagram.symbols 2:1"},
                  {"S.\n0G", "bad-diagram.symbol 2:1"},
                  {".#\n..", "bad-diagram.no-start 1:1"}});
  CHECK(reading_of("0 1 1\n0 0 1", {.swaps_digits = true}) == "#S./##G digits corners");
  CHECK(reading_of("#.\n..", {.is_maze = true}) == "#S/.G corners");
  CHECK(puzzle_of("01\n00").board.piece().name == "W");
}

TEST_CASE("a symbol that is used very often is still counted, and held to the limits") {
  const std::string row = std::string(100, '.') + std::string(50, 'x') + std::string(25, 'X') + "\n";
  const auto symbols = symbols_of_grid(row + row + row);
  REQUIRE(symbols.size() == 2);
  CHECK(symbols[0].count == 300);
  CHECK(symbols[1].count == 225);
  CHECK(reading_of("SG" + std::string(4095, '.')) == "limit.side 1:4097");
  std::string column = "S\nG\n";
  for (int i = 0; i < 4095; ++i) column += ".\n";
  CHECK(reading_of(column) == "limit.side 4097:1");
}

TEST_CASE("a table has the limits of any grid") {
  CHECK(reading_of("S,G" + std::string(4095, ',')) == "limit.side 1:4099");
  std::string list = "[";
  for (int row = 0; row <= 4096; ++row) list += "[0],";
  CHECK(reading_of(list + "]").starts_with("limit.side"));
}
