#include "judge/mistakes/compare.hpp"

#include <algorithm>

#include "notation/cursor.hpp"

namespace tiaoma::judge {
namespace {

bool is_blank(char c) {
  return c == ' ' || c == '\n';
}

void skip_blanks(std::string_view& text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
}

bool is_line_end(std::string_view rest) {
  const std::size_t next = rest.find_first_not_of(' ');
  return next == std::string_view::npos || rest[next] == '\n';
}

std::string first_line(std::string_view text) {
  constexpr std::size_t longest = 200;
  skip_blanks(text);
  std::string line;
  for (Cursor at(text); !at.at_end() && at.peek() != '\n'; at.advance(at.character().size())) {
    if (line.size() >= longest) return line + "…";
    line += at.character();
  }
  while (line.ends_with(' ')) line.pop_back();
  return line;
}

Difference difference_in(const Answers& right, std::size_t index, std::string_view output) {
  Difference difference{.index = index, .from_case = output};
  std::string_view answer = right.of_case(index);
  if (right.input().format->question == Question::table) {
    int entry = 0;
    std::string_view expected = take_word(answer);
    std::string_view actual = take_word(output);
    for (; expected == actual; ++entry) {
      expected = take_word(answer);
      actual = take_word(output);
    }
    difference.point = right.input().cases[index].size.point_at(entry);
    answer = expected;
    output = actual;
  }
  difference.expected = first_line(answer);
  difference.actual = first_line(output);
  return difference;
}

}  // namespace

std::string_view take_word(std::string_view& text) {
  skip_blanks(text);
  const std::string_view word(text.begin(), std::ranges::find_if(text, is_blank));
  text.remove_prefix(word.size());
  return word;
}

bool take_answer(std::string_view& output, std::string_view answer) {
  std::string_view rest = output;
  for (std::string_view word = take_word(answer); !word.empty(); word = take_word(answer)) {
    if (take_word(rest) != word) return false;
  }
  output = rest;
  return true;
}

bool has_same_lines(std::string_view right, std::string_view output) {
  while (!take_word(right).empty()) {
    take_word(output);
    if (is_line_end(right) != is_line_end(output)) return false;
  }
  return true;
}

std::optional<Difference> first_difference(const Answers& right, std::string_view output) {
  Difference extra{.extra = true, .from_case = output};
  for (std::size_t index = 0; index < right.ends().size(); ++index) {
    extra.index = index;
    extra.from_case = output;
    if (!take_answer(output, right.of_case(index))) return difference_in(right, index, output);
  }
  extra.actual = first_line(output);
  if (extra.actual.empty()) return std::nullopt;
  return extra;
}

}  // namespace tiaoma::judge
