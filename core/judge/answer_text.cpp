#include "judge/answer_text.hpp"

#include <array>

#include "model/limits.hpp"

namespace tiaoma::judge {
namespace {

// Unlike decimal(), makes no string of its own: a table has millions of numbers.
void put_number(std::uint32_t number, std::string& out) {
  std::array<char, 10> digits{};
  std::size_t first = digits.size();
  do {
    digits[--first] = static_cast<char>('0' + number % 10);
    number /= 10;
  } while (number != 0);
  for (; first < digits.size(); ++first) out += digits[first];
}

}  // namespace

void put_steps(const Format& format, const Case& question, std::int64_t steps, std::string_view none,
               std::string& out) {
  const std::string text = steps == no_route ? std::string(none) : decimal(steps);
  if (format.phrase != nullptr) {
    format.phrase(question, text, out);
  } else {
    out += text;
  }
  out += '\n';
}

void put_table(const Distances& table, std::string_view none, std::string& out) {
  for (int row = 1; row <= table.size.rows && out.size() <= limits::text_bytes; ++row) {
    for (int col = 1; col <= table.size.cols; ++col) {
      if (const int steps = table.at({row, col}); steps == no_route) {
        out += none;
      } else {
        put_number(steps, out);
      }
      out += ' ';
    }
    out.back() = '\n';
  }
}

void put_route(const Format& format, std::string_view count, std::span<const Point> route,
               std::string_view none, std::string& out) {
  if (count != "1") {
    out += count == "0" ? none : count;
    out += '\n';
    return;
  }
  const int shift = format.base() - 1;
  for (const Point p : route) {
    out += '(';
    out += Fact(p + Point{shift, shift}).text();
    out += ")-";
  }
  out.back() = '\n';
}

}  // namespace tiaoma::judge
