#include "judge/headings.hpp"

#include <algorithm>
#include <string>

#include "notation/cursor.hpp"

namespace tiaoma::judge {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

// In lower case. A whole input may be on one line, so only as much as a heading could take.
std::string front_of_line(std::string_view rest) {
  rest = rest.substr(0, 400);
  std::string line(rest.substr(0, rest.find('\n')));
  for (char& c : line) c = to_lower(c);
  return line;
}

std::size_t find_any(std::string_view line, std::initializer_list<std::string_view> words) {
  std::size_t first = nowhere;
  for (const std::string_view word : words) first = std::min(first, line.find(word));
  return first;
}

std::size_t find_output(std::string_view line) {
  return find_any(line, {"output", "输出", "輸出"});
}

// "Sample Output" is not one, but "输入输出样例" is.
bool is_input_heading(std::string_view line) {
  if (find_any(line, {"input", "输入", "輸入"}) != nowhere) return true;
  const std::size_t sample = find_any(line, {"sample", "样例", "樣例"});
  return sample != nowhere && find_output(line.substr(0, line.find(':', sample))) == nowhere;
}

}  // namespace

std::size_t headings_length(std::string_view text) {
  for (std::size_t length = 0;;) {
    const std::size_t first = text.find_first_not_of(" \n", length);
    if (first == nowhere) return length;
    const std::string line = front_of_line(text.substr(first));
    if (!is_input_heading(line)) return length;
    const std::size_t colon = line.find(':');
    length = colon != nowhere ? first + colon + 1 : std::min(text.find('\n', first), text.size());
  }
}

bool is_output_heading(std::string_view rest, bool starts_line) {
  if (rest.empty() || is_digit(rest.front())) return false;
  const std::string line = front_of_line(rest);
  const std::size_t word = find_output(line);
  // In the middle of a line, a digit before the word is data that must not vanish.
  return word != nowhere && (starts_line || word < line.find_first_of("0123456789"));
}

}  // namespace tiaoma::judge
