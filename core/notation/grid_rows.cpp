#include "notation/grid_rows.hpp"

#include <algorithm>
#include <cstdint>
#include <memory>

#include "model/limits.hpp"

namespace tiaoma {
namespace {

constexpr std::string_view list_brackets = "[{(]})";
constexpr const char* label_gaps = " \t\"'*,;|";
// Letters count from here, so that they never continue a run of numbers.
constexpr int letter_a = 2'000'000'000;
constexpr int no_label = -2;

bool is_blank_row(std::string_view row) {
  return trimmed(row).empty();
}

bool is_rule(std::string_view row) {
  // A gap between two corners is a door in a maze of thin walls, which has no reading here.
  return trimmed(row, " \t+|:-=").empty() && !trimmed(row, " \t+|:").empty() && !trimmed(row).contains("+  ");
}

// How much of a word this character is: a Chinese one is most of a word, and a sign or a digit is none.
int letter_weight(std::string_view character) {
  const auto lead = static_cast<std::uint8_t>(character[0]);
  if (lead >= 0xE4 && lead <= 0xE9) return 2;
  return is_letter(character[0]) || (lead >= 0xC3 && lead < 0xE0) ? 1 : 0;
}

// Titles have small letters and Chinese ones, which a second title may repeat. Any other letter that the
// text holds is taken for a symbol of the grid.
bool is_symbol_in(std::string_view text, std::string_view letter) {
  return to_lower(letter[0]) != letter[0] && text.contains(letter);
}

// A row of a table with a word in one cell is a row with a mistake, and no title.
bool has_symbol_cell(std::string_view row) {
  for (const char separator : {',', ';', '\t', '|'}) {
    for (std::string_view rest = row; !rest.empty();) {
      if (trimmed(take_until(rest, separator), cell_padding).size() == 1) return true;
    }
  }
  return false;
}

// `A` and `B` alone are the ends of a maze, unless something else may be its start.
bool may_label_with_a_and_b(const GridRows& grid) {
  return grid.holds_any("Ss@0");
}

// Where the list begins, after any declaration such as `int maze[5][5] =`. Empty if there is none.
std::string_view list_in(const GridRows& grid) {
  const std::size_t first = grid.first();
  if (first == grid.rows.size()) return {};
  const std::string_view line = trimmed(grid.rows[first]);
  const bool is_declared = is_letter(line[0]) && (line.contains('=') || line.contains("(["));
  if (!is_declared && line[0] != '[' && line[0] != '{') return {};
  // The rows of a `diagram:` line come last, wherever it stands. A list cannot run on into an earlier line.
  if (grid.rows.back().data() < grid.rows[first].data()) return {};
  Cursor list(std::string_view(std::to_address(line.begin()), std::to_address(grid.rows.back().end())));
  if (line.contains('=')) list.advance(line.find('='));
  // Java's `new int[][]` comes before the list too.
  while (!list.at_end() && list.peek() != '{' && (list.peek() != '[' || list.rest().starts_with("[]"))) {
    list.advance();
  }
  return list.rest();
}

// What stands inside each of the innermost brackets. Only commas and comments may stand between them.
Result<> take_innermost(GridRows& grid, std::string_view list) {
  grid.rows.clear();
  int depth = 0;
  for (Cursor text = grid.at(list); !text.at_end(); text.skip(" \t\n,;")) {
    const std::size_t bracket = list_brackets.find(text.peek());
    if (text.peek() == '#' || text.take_word("//")) {
      text.take_line();
      continue;
    }
    // Brackets side by side, with none around them, draw the cells of one row and are no list.
    const bool is_cell = depth == 1 && (text.rest().starts_with("][") || text.rest().starts_with("] ["));
    if (bracket == std::string_view::npos || is_cell)
      return fail("bad-diagram.symbol", {text.character()}, text.place());
    text.advance();
    depth += bracket < 3 ? 1 : -1;
    const std::size_t next = text.rest().find_first_of(list_brackets);
    if (bracket >= 3 || next == std::string_view::npos || list_brackets.find(text.rest()[next]) < 3) continue;
    grid.rows.push_back(trimmed(text.rest().substr(0, next), " \t\n,"));
    if (grid.rows.size() > limits::side) return fail("limit.side", {limits::side}, text.place());
    text.advance(next);
  }
  if (depth > 0) return fail("bad-diagram.unclosed", {}, grid.at(list).place());
  return {};
}

// One list alone holds a string for each row, or else a line for each.
void split_flat_list(GridRows& grid) {
  std::string_view rest = grid.rows[0];
  const bool has_strings = rest.size() > 2 && (rest[0] == '"' || rest[0] == '\'') && rest[2] != rest[0];
  const char mark = has_strings ? rest[0] : '\n';
  grid.rows.clear();
  // One row too many is enough for the grid to be refused.
  while (!rest.empty() && grid.rows.size() <= limits::side) {
    const std::string_view part = take_until(rest, mark);
    if (const std::string_view row = trimmed(part, " \t\n,"); !row.empty()) grid.rows.push_back(row);
  }
}

// A number, a word and a number such as `col1`, or letters as a spreadsheet counts its columns.
int take_label(Cursor& text) {
  int length = 0;
  int column = 0;
  for (; is_letter(text.peek()); text.advance()) {
    if (++length <= 3) column = column * 26 + to_lower(text.peek()) - 'a' + 1;
  }
  if (is_digit(text.peek()) && (length == 0 || length >= 3)) return text.take_number().value_or(no_label);
  return length == 0 || length > 3 ? no_label : letter_a + column - 1;
}

bool begins_labels(int label) {
  return label == 0 || label == 1 || label == letter_a;
}

// Of `abcd` or `1234`.
int count_unspaced_labels(std::string_view row) {
  for (std::size_t i = 1; i < row.size(); ++i) {
    if (row[i] != row[i - 1] + 1) return 0;
  }
  return is_one_of(row[0], "01aA") ? static_cast<int>(row.size()) : 0;
}

int count_spaced_labels(std::string_view row) {
  int count = 0;
  int last = no_label;
  for (Cursor text(row); !text.at_end(); text.skip(label_gaps), ++count) {
    const int label = take_label(text);
    if (count == 0 ? !begins_labels(label) : label != last + 1) return 0;
    last = label;
  }
  return count;
}

// How many columns the row labels, or 0 if it is no row of labels.
int count_column_labels(std::string_view row, bool digits_are_labels) {
  row = trimmed(row, label_gaps);
  if (row.empty() || (is_digit(row[0]) && !digits_are_labels)) return 0;
  const int count = std::max(count_unspaced_labels(row), count_spaced_labels(row));
  // `0 1` is a row of a maze.
  return count > (row[0] == '0' ? 2 : 1) ? count : 0;
}

void drop_column_labels(GridRows& grid, bool digits_are_labels, Warnings& warnings) {
  const std::size_t first = grid.first();
  if (first + 1 >= grid.rows.size()) return;
  const std::string_view top = trimmed(grid.rows[first]);
  const auto count_labels = [&](std::string_view row, bool with_digits) {
    const int count = count_column_labels(row, with_digits);
    const bool is_a_and_b = count == 2 && trimmed(row, " \t\"'*,;|AaBb").empty();
    return is_a_and_b && !may_label_with_a_and_b(grid) ? 0 : count;
  };
  grid.labelled_cols = count_labels(top, digits_are_labels);
  if (grid.labelled_cols > 0) grid.drop_heading(first, warnings);
  std::size_t last = grid.rows.size() - 1;
  while (last > 0 && is_blank_row(grid.rows[last])) --last;
  // Digits there may be the label of an empty row, unless they are several numbers or repeat the top.
  const std::string_view bottom = trimmed(grid.rows[last]);
  const bool are_several = count_spaced_labels(trimmed(bottom, label_gaps)) > 1;
  const int below = count_labels(bottom, digits_are_labels && (are_several || bottom == top));
  if (below > 0 && last > 0) {
    warnings.push_back(problem("assumed.heading", {grid.at(grid.rows[last]).place().line}));
    grid.labelled_cols = below;
    grid.rows.resize(last);
  }
}

// Takes the label, and the one separator that follows it.
int take_row_label(std::string_view& row) {
  Cursor text(row);
  text.skip(" \t\"'");
  const int label = take_label(text);
  // A dot that a space parts from the cells belongs to the label.
  text.take_word(". ");
  text.skip(" \"':)");
  if (is_one_of(text.peek(), "\t,;|")) text.advance();
  row = text.rest();
  return label;
}

// The rows without their labels, or none if the labels do not count up from the top or from the bottom.
std::vector<std::string_view> unlabelled_rows(const GridRows& grid, int& first_label) {
  std::vector<std::string_view> rows;
  int last = 0;
  int step = 0;
  for (std::string_view row : grid.rows) {
    if (trimmed(row, label_gaps).empty()) continue;
    const int label = take_row_label(row);
    if (label == no_label) return {};
    if (rows.empty()) first_label = label;
    if (rows.size() == 1) step = label > last ? 1 : -1;
    if (!rows.empty() && label != last + step) return {};
    last = label;
    rows.push_back(row);
  }
  // Two rows that begin with 0 and 1 may be a maze.
  const bool may_be_cells = std::max(first_label, last) == 1 && !grid.holds_any(".");
  if (rows.size() < 2 || may_be_cells || !begins_labels(std::min(first_label, last))) return {};
  return rows;
}

// A chess diagram repeats its labels at the right.
void drop_repeated_labels(std::vector<std::string_view>& rows, int first_label) {
  const int step = begins_labels(first_label) ? 1 : -1;
  std::vector<std::string_view> inside;
  for (std::string_view row : rows) {
    const std::string label = std::to_string(first_label + step * std::ssize(inside));
    row = trimmed(row);
    if (!row.ends_with(label)) return;
    inside.push_back(row.substr(0, row.size() - label.size()));
  }
  rows = std::move(inside);
}

// Takes `|` off the right of every row, and with `left` off the left too, if every row has it.
bool drop_border(GridRows& grid, bool left) {
  std::vector<std::string_view> inside;
  for (std::string_view row : grid.rows) {
    row = trimmed(row);
    if (row.empty()) continue;
    if (row.size() < 2 || !row.ends_with('|') || (left && !row.starts_with('|'))) return false;
    inside.push_back(row.substr(left ? 1 : 0, row.size() - (left ? 2 : 1)));
  }
  grid.rows = std::move(inside);
  return true;
}

}  // namespace

bool is_one_of(char c, const char* characters) {
  return std::string_view(characters).contains(c);
}

std::string_view trimmed(const std::string_view& text, const char* characters) {
  std::string_view rest = text;
  while (!rest.empty() && is_one_of(rest.front(), characters)) rest.remove_prefix(1);
  while (!rest.empty() && is_one_of(rest.back(), characters)) rest.remove_suffix(1);
  return rest;
}

Cursor GridRows::at(std::string_view part) const {
  const std::size_t offset = part.data() - text.data();
  Cursor cursor(text.substr(0, offset + part.size()));
  cursor.advance(offset);
  return cursor;
}

std::size_t GridRows::first() const {
  return std::ranges::find_if_not(rows, is_blank_row) - rows.begin();
}

bool GridRows::holds_any(const char* characters) const {
  for (const std::string_view row : rows) {
    for (const char c : std::string_view(characters)) {
      if (row.contains(c)) return true;
    }
  }
  return false;
}

void GridRows::drop_heading(std::size_t index, Warnings& warnings, const char* key) {
  warnings.push_back(problem(key, {at(rows[index]).place().line}));
  rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(index) + 1);
}

void drop_separator_line(GridRows& grid) {
  const std::size_t first = grid.first();
  if (first == grid.rows.size()) return;
  Cursor line(trimmed(grid.rows[first], " \t\""));
  if (line.take_word("sep=") && trimmed(line.rest(), " \t\",;|").empty())
    grid.rows.erase(grid.rows.begin(), grid.rows.begin() + static_cast<std::ptrdiff_t>(first) + 1);
}

bool begins_with_words(const GridRows& grid) {
  // A start and a goal side by side are two letters that stand nowhere else, so a word needs three.
  constexpr int word_weight = 3;
  // Enough to tell a title by, and it bounds the searches below.
  constexpr std::size_t looked_at = 200;
  const std::size_t first = grid.first();
  if (first == grid.rows.size() || !list_in(grid).empty()) return false;
  const std::string_view row = grid.rows[first];
  if (has_symbol_cell(row)) return false;
  const std::string_view below = grid.text.substr(row.data() + row.size() - grid.text.data(), 64 * looked_at);
  std::string word;
  int weight = 0;
  for (Cursor text(row.substr(0, looked_at)); !text.at_end() && weight < word_weight;) {
    const std::string_view letter = text.character();
    text.advance(letter.size());
    if (letter_weight(letter) == 0) {
      word.clear();
      weight = 0;
    } else if (!word.contains(letter) && !is_symbol_in(below, letter)) {
      word += letter;
      weight += letter_weight(letter);
    }
  }
  return weight >= word_weight;
}

void drop_rules(GridRows& grid, Warnings& warnings) {
  const std::size_t first = grid.first();
  if (first + 1 < grid.rows.size() && is_rule(grid.rows[first + 1]) &&
      trimmed(grid.rows[first], " \t|").empty()) {
    grid.drop_heading(first, warnings);
  }
  std::erase_if(grid.rows, is_rule);
}

Result<> unwrap_list(GridRows& grid) {
  const std::string_view list = list_in(grid);
  if (list.empty()) return {};
  if (auto taken = take_innermost(grid, list); !taken) return taken;
  if (grid.rows.size() == 1) split_flat_list(grid);
  return {};
}

void drop_labels(GridRows& grid, bool digits_are_labels, Warnings& warnings) {
  drop_column_labels(grid, digits_are_labels, warnings);
  const bool had_border = drop_border(grid, true);
  int first_label = 0;
  std::vector<std::string_view> rows = unlabelled_rows(grid, first_label);
  if (rows.empty() || (first_label < letter_a && !digits_are_labels)) return;
  if (rows.size() == 2 && first_label >= letter_a && !may_label_with_a_and_b(grid)) return;
  drop_repeated_labels(rows, first_label);
  grid.rows = std::move(rows);
  warnings.push_back(problem("assumed.row-labels"));
  if (!had_border) drop_border(grid, false);
}

}  // namespace tiaoma
