// Reads calls. Only a closing bracket means anything, so lists may be nested and laid out in any way.
#include <algorithm>
#include <charconv>

#include "judge/calls.hpp"
#include "judge/reader.hpp"
#include "notation/cursor.hpp"

namespace tiaoma::judge {
namespace {

class CallReader {
 public:
  explicit CallReader(Reader& in) : in_(in), scanner_(in.scanner()), signature_(*in.format().signature) {}

  void read() {
    // Bare numbers are the input of many a program, so they are taken only for one call of a known problem.
    const bool is_bare = !is_call_ahead();
    const Argument first = signature_.parameters.front().argument;
    if (is_bare) in_.set_unlikely();
    if (is_bare && first != Argument::row_offset) return in_.expected("part.arguments");
    const bool has_one_case = is_bare || in_.format().layout.cases == CaseCount::fixed;
    do {
      in_.begin_case();
      if (first == Argument::row_offset) read_offset();
      if (first == Argument::start) read_ends();
      if (first >= Argument::numbers) read_grid(first == Argument::characters);
      while (in_.ok() && take_any("];")) {
      }
    } while (in_.ok() && !has_one_case && !scanner_.at_end());
  }

  [[nodiscard]] bool is_call_ahead() const {
    constexpr std::size_t far_enough = 80;
    const std::string_view ahead = scanner_.rest().substr(0, far_enough);
    return ahead.find_first_of("[]=") != std::string_view::npos || ahead.starts_with(signature_.name);
  }

 private:
  // Any layout is a usual one.
  void take(std::size_t length) {
    if (scanner_.starts_line()) in_.line();
    scanner_.take(length);
  }

  bool take_any(std::string_view marks) {
    const std::string_view rest = scanner_.rest();
    const bool is_there = !rest.empty() && std::ranges::count(marks, rest.front()) > 0;
    if (is_there) take(1);
    return is_there;
  }

  // That of the function, or of an argument before its value, as in "knightPos[] = ".
  bool take_name() {
    const std::string_view rest = scanner_.rest();
    const std::size_t length = std::ranges::find_if_not(rest, is_letter) - rest.begin();
    const std::size_t after = rest.find_first_not_of("[] ", length);
    const bool is_argument = length > 0 && after < rest.size() && rest[after] == '=';
    if (!is_argument && rest.substr(0, length) != signature_.name) return false;
    take(is_argument ? after + 1 : length);
    return true;
  }

  // Returns how many of the marks that it has passed were opening brackets.
  int skip(std::string_view marks) {
    int opened = 0;
    while (in_.ok()) {
      opened += scanner_.rest().starts_with('[') ? 1 : 0;
      if (!take_any(marks) && !take_name()) break;
    }
    return opened;
  }

  int number(std::string_view what) {
    skip("[]");
    const std::string_view rest = scanner_.rest();
    int value = 0;
    const auto [end, error] = std::from_chars(rest.data(), rest.data() + rest.size(), value);
    if (!in_.ok()) return 0;
    if (error == std::errc()) {
      take(end - rest.data());
    } else {
      in_.expected(what);
    }
    return value;
  }

  Written point(const Role& role) {
    skip("[]");
    const std::size_t offset = scanner_.offset();
    const int row = number(role.row);
    return {{row, number(role.col)}, offset};
  }

  void read_offset() {
    // Two brackets begin a grid, or two points.
    if (skip("[") > 1) in_.set_unlikely();
    const auto [numbers, offset] = point(goal_role);
    const auto within = [](std::int64_t far) {
      return static_cast<int>(std::clamp<std::int64_t>(far, -1e8, 1e8));
    };
    const Case endless = endless_case({within(numbers.row), within(numbers.col)});
    in_.set_size(endless.size);
    in_.current().start = endless.start;
    in_.current().goal = endless.goal;
  }

  // The side is the last argument, but GeeksforGeeks shows it first.
  void read_ends() {
    const bool has_side = signature_.parameters.back().argument == Argument::side;
    const bool is_side_first = skip("[") == 0 && has_side;
    int side = is_side_first ? number("part.side") : in_.format().layout.size.rows;
    const Written start = point(start_role);
    const Written goal = point(goal_role);
    if (has_side && !is_side_first) side = number("part.side");
    if (!in_.ok()) return;
    in_.set_size({side, side});
    in_.current().start = in_.on_board(start, start_role);
    in_.current().goal = in_.on_board(goal, goal_role);
  }

  void read_cell(Point p, bool is_quoted) {
    if (take_any("\"'") != is_quoted) in_.set_unlikely();
    const std::string_view rest = scanner_.rest();
    const std::string_view digits{rest.begin(), std::ranges::find_if_not(rest, is_digit)};
    const std::vector<Symbol>& symbols = in_.format().layout.symbols;
    const auto symbol = std::ranges::find(symbols, digits, &Symbol::text);
    if (symbol == symbols.end()) return in_.expected("part.cell");
    // A grid past the limits is refused once its size is known.
    if (symbol->ground == Ground::wall) in_.current().obstacles.emplace_back(p);
    if (symbol->ground == Ground::source) in_.current().sources.emplace_back(p);
    take(digits.size());
    take_any("\"'");
  }

  void read_grid(bool is_quoted) {
    Size size;
    do {
      skip("[");
      const std::size_t offset = scanner_.offset();
      Point p{++size.rows, 0};
      do {
        ++p.col;
        read_cell(p, is_quoted);
      } while (in_.ok() && !take_any("]"));
      if (p.row == 1) size.cols = p.col;
      if (in_.ok() && p.col != size.cols) in_.stop("bad-input.ragged", {p.row, p.col, size.cols}, offset);
    } while (in_.ok() && scanner_.rest().starts_with('['));
    if (in_.ok() && !take_any("]")) in_.expected("part.grid-end");
    if (!in_.ok()) return;
    in_.set_size(size);
    pin_ends(in_.current(), in_.format());
  }

  Reader& in_;
  Scanner& scanner_;
  const Signature& signature_;
};

}  // namespace

void read_calls(Reader& in) {
  CallReader calls(in);
  if (in.format().signature->takes_program && !calls.is_call_ahead()) return read_laid_out(in);
  calls.read();
}

}  // namespace tiaoma::judge
