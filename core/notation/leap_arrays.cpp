#include "notation/leap_arrays.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <tuple>
#include <utility>

#include "model/limits.hpp"
#include "notation/piece_text.hpp"
#include "notation/view.hpp"

namespace tiaoma {
namespace {

// A literal such as {1, 2, 3} or [(1, 2), (3, 4)].
struct NumberArray {
  std::string_view name;
  Cursor where;
  std::vector<int> numbers;
  std::size_t width = 0;  // of each inner array, or 0 if there are none
};

// The rows and the columns of some leaps. They have one name if they come from one array.
struct LeapTable {
  NumberArray rows;
  NumberArray cols;
  bool is_likely = true;  // else they are two arrays that share nothing but their length
};

bool is_in_name(char c) {
  return is_letter(c) || is_digit(c) || c == '_';
}

void skip_comments(Cursor& text) {
  for (text.skip(" \n");; text.skip(" \n")) {
    if (text.take_word("/*")) {
      while (!text.at_end() && !text.take_word("*/")) text.advance();
    } else if (text.take_word("//") || text.take('#')) {
      text.take_line();
    } else {
      return;
    }
  }
}

// After a failure, `text` and `array` are of no use.
bool take_numbers(Cursor& text, NumberArray& array, bool is_inner) {
  const std::size_t kind = std::string_view("[{(").find(text.peek());
  if (kind == std::string_view::npos) return false;
  text.advance();
  for (skip_comments(text); !text.take("]})"[kind]); skip_comments(text)) {
    const std::size_t before = array.numbers.size();
    text.take('+');
    if (const auto number = text.take_number()) {
      if (!is_inner && array.width != 0) return false;
      array.numbers.push_back(*number);
    } else {
      if (is_inner || !take_numbers(text, array, true)) return false;
      if (before == 0) array.width = array.numbers.size();
      if (array.numbers.size() - before != array.width) return false;
    }
    skip_comments(text);
    if (!text.take(',') && text.peek() != "]})"[kind]) return false;
  }
  return true;
}

// Lists a program's arrays of numbers, each with the name that it is given.
class ArrayFinder {
 public:
  explicit ArrayFinder(Cursor program) : text_(program) {}

  std::vector<NumberArray> run() {
    for (skip_comments(text_); !text_.at_end(); skip_comments(text_)) {
      if (is_in_name(text_.peek())) {
        take_name();
      } else if (!take_array()) {
        take_mark();
      }
    }
    return std::move(arrays_);
  }

 private:
  void take_name() {
    const std::string_view from = text_.rest();
    while (is_in_name(text_.peek())) text_.advance();
    const std::string_view word = from.substr(0, from.size() - text_.rest().size());
    const bool is_size = last_ == '[' || is_digit(word[0]);
    // A list that a Python loop runs over has no name.
    last_ = word == "in" ? '=' : 'a';
    if (word == "in") name_ = {};
    // What follows `=` or `:` on its line is a type, as in `new int[]`.
    if (is_size || word == "in" || (is_typing_ && !text_.rest().substr(0, 2).contains('='))) return;
    earlier_name_ = std::exchange(name_, word);
  }

  void take_mark() {
    last_ = text_.peek();
    text_.advance();
    if (last_ == '=' || last_ == ':') is_typing_ = true;
    if (last_ == ';' || last_ == ',' || last_ == ')' || text_.peek() == '\n') is_typing_ = false;
  }

  bool take_array() {
    // Arguments and subscripts are no arrays.
    if (text_.peek() != '{' && (last_ == 'a' || last_ == ']' || last_ == ')')) return false;
    Cursor ahead = text_;
    NumberArray array{name_, text_};
    if (!take_numbers(ahead, array, false) || array.numbers.size() < 2) return false;
    // C lets `int d[8][2]` leave out its inner braces.
    const std::string_view declared =
        name_.empty() ? ""
                      : std::string_view(std::to_address(name_.end()), std::to_address(text_.rest().begin()));
    if (array.width == 0 && array.numbers.size() % 2 == 0 && declared.substr(0, 12).contains("][2]"))
      array.width = 2;
    // In `dx, dy = [0, 1], [1, 0]` both names come first.
    if (last_ == ',' && !arrays_.empty() && arrays_.back().name.data() == name_.data()) {
      arrays_.back().name = earlier_name_;
    }
    if (last_ != '(' || array.numbers.size() > 2) arrays_.push_back(std::move(array));
    text_ = ahead;
    last_ = ';';
    is_typing_ = false;
    return true;
  }

  Cursor text_;
  std::vector<NumberArray> arrays_;
  std::string_view name_;
  std::string_view earlier_name_;
  char last_ = ';';  // the last mark, or 'a' after a word
  bool is_typing_ = false;
};

// Every `step`-th number from `first` on, `count` of them.
NumberArray slice_of(const NumberArray& array, std::size_t first, std::size_t step, std::size_t count) {
  NumberArray slice{array.name, array.where};
  for (std::size_t i = 0; i < count; ++i) slice.numbers.push_back(array.numbers[first + i * step]);
  return slice;
}

bool differ_in_one_letter(std::string_view a, std::string_view b) {
  int differences = 0;
  for (std::size_t i = 0; i < a.size() && a.size() == b.size(); ++i) differences += a[i] == b[i] ? 0 : 1;
  return differences == 1;
}

// Such as `dx` and `dy`, wherever they stand: `dx` and `lx` differ in one letter too.
bool name_two_axes(std::string_view a, std::string_view b) {
  if (!differ_in_one_letter(a, b)) return false;
  const auto [first, second] = std::ranges::mismatch(a, b);
  return has_word("xy yx rc cr ij", std::string{to_lower(*first), to_lower(*second)});
}

bool names_columns(std::string_view name) {
  for (Cursor text(name); !text.at_end(); text.advance()) {
    if (Cursor(text).take_word("col")) return true;
  }
  return name == "dc" || name == "dC";
}

std::optional<LeapTable> table_at(const std::vector<NumberArray>& arrays, std::size_t index) {
  const NumberArray& array = arrays[index];
  const std::size_t count = array.numbers.size();
  if (array.width == 2) return LeapTable{slice_of(array, 0, 2, count / 2), slice_of(array, 1, 2, count / 2)};
  if (array.width * 2 == count)
    return LeapTable{slice_of(array, 0, 1, count / 2), slice_of(array, count / 2, 1, count / 2)};
  if (array.width != 0) return std::nullopt;
  constexpr std::size_t furthest = 4;
  std::size_t partner = index + 1;
  for (std::size_t i = std::min(index + furthest, arrays.size() - 1); i > index; --i) {
    if (name_two_axes(array.name, arrays[i].name)) partner = i;
  }
  if (partner < arrays.size() && arrays[partner].width == 0) {
    const NumberArray& next = arrays[partner];
    const bool is_likely = differ_in_one_letter(array.name, next.name);
    if (is_likely || next.numbers.size() == count)
      return names_columns(array.name) ? LeapTable{next, array, is_likely}
                                       : LeapTable{array, next, is_likely};
  }
  // In {0, 1, 0, -1, 0} each number and the next are a leap.
  if ((count == 5 || count == 9) && array.numbers.front() == array.numbers.back())
    return LeapTable{slice_of(array, 0, 1, count - 1), slice_of(array, 1, 1, count - 1), false};
  return std::nullopt;
}

// A table of a horse's legs is as long as that of its leaps, but reaches less far.
auto merit_of(const LeapTable& table) {
  int reach = 0;
  for (const int number : table.rows.numbers) reach = std::max(reach, std::abs(number));
  const bool is_certain =
      table.rows.name == table.cols.name || name_two_axes(table.rows.name, table.cols.name);
  return std::tuple(table.is_likely, table.rows.numbers.size(), reach, is_certain);
}

std::string_view shown_name(const NumberArray& array) {
  return array.name.empty() ? "[…]" : array.name.substr(0, 40);
}

Result<Piece> piece_of(const LeapTable& table, Warnings& warnings) {
  const auto& [rows, cols, is_likely] = table;
  if (rows.numbers.size() != cols.numbers.size()) {
    return fail("bad-leaps.lengths",
                {shown_name(rows), rows.numbers.size(), shown_name(cols), cols.numbers.size()},
                cols.where.place());
  }
  const bool is_one_array = rows.where.rest().data() == cols.where.rest().data();
  warnings.push_back(
      problem(is_one_array ? "leaps.one-array" : "leaps.two-arrays", {shown_name(rows), shown_name(cols)}));
  std::vector<Leap> leaps;
  std::optional<Problem> idle;
  for (std::size_t i = 0; i < rows.numbers.size(); ++i) {
    const Point offset{rows.numbers[i], cols.numbers[i]};
    const std::size_t before = leaps.size();
    if (offset == Point{}) {
      if (!idle) idle = problem("leaps.zero");
    } else if (auto added = add_leap(leaps, offset, false); !added) {
      return pass_on(added, rows.where.place());
    } else if (leaps.size() == before) {
      idle = problem("leaps.repeat", {offset});
    }
  }
  if (leaps.empty()) return fail("bad-piece.zero", {}, rows.where.place());
  if (idle) warnings.push_back(std::move(*idle));
  return piece_with(std::move(leaps));
}

}  // namespace

Result<Piece> parse_leap_arrays(Cursor program, Warnings& warnings) {
  if (program.rest().size() > std::size_t{limits::leap_program_mebibytes} << 20)
    return fail("limit.input", {limits::leap_program_mebibytes});
  const std::vector<NumberArray> arrays = ArrayFinder(program).run();
  std::optional<LeapTable> best;
  int likely_tables = 0;
  for (std::size_t i = 0; i < arrays.size(); ++i) {
    std::optional<LeapTable> table = table_at(arrays, i);
    likely_tables += table && table->is_likely ? 1 : 0;
    if (table && (!best || merit_of(*table) > merit_of(*best))) best = std::move(table);
  }
  if (!best) return fail("bad-leaps.none");
  auto piece = piece_of(*best, warnings);
  if (piece && likely_tables > 1) warnings.push_back(problem("leaps.others"));
  return piece;
}

}  // namespace tiaoma
