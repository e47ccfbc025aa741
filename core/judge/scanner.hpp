#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/format.hpp"

namespace tiaoma::judge {

// Splits normalised text into tokens, and notes whether its line breaks fall where a format expects them.
// It always stands at the next token. It borrows a std::string, whose final '\0' spares every bounds check.
class Scanner {
 public:
  // Larger numbers come out as this one, which is past every limit.
  static constexpr std::int64_t huge = 2'000'000'000'000'000'000;

  // The data begins at offset `begin`, which counts as the start of a line.
  Scanner(const std::string& text, std::size_t begin);

  // The end of the text, or of the data in it.
  [[nodiscard]] bool at_end() const;
  [[nodiscard]] std::string_view rest() const { return text_.substr(at_); }
  // Whether a token could end so many bytes from here.
  [[nodiscard]] bool ends_after(std::size_t length) const;
  [[nodiscard]] bool starts_line() const { return starts_line_; }
  [[nodiscard]] bool touches_last() const { return at_ == reached_; }
  // How many words the line has from here on, counting no further than any sample needs.
  [[nodiscard]] int words_on_line() const;
  [[nodiscard]] bool on_last_line() const;

  // So many bytes of one line, which hold so many tokens.
  void take(std::size_t length, int tokens = 1);
  std::optional<std::int64_t> take_number();
  // The fast path for long lists: takes lines of exactly "row col" while they name points on the board other
  // than `except`, up to `most` of them. Returns how many it took; the rest is for take_number.
  std::int64_t take_plain_points(std::int64_t most, Size size, Point except, std::vector<Cell>& points);

  // In the format's sample the next token begins a line. No other token does.
  void expect_line() { line_expected_ = true; }

  [[nodiscard]] std::size_t offset() const { return at_; }
  // Where the last token taken ends.
  [[nodiscard]] std::size_t reached() const { return reached_; }
  // The same, for the last token up to which the layout was the sample's.
  [[nodiscard]] std::size_t usual_until() const { return usual_until_; }
  [[nodiscard]] bool on_one_line() const { return lines_ <= 1; }
  [[nodiscard]] std::int64_t tokens() const { return tokens_; }

 private:
  void move_past(std::size_t end);

  std::string_view text_;
  std::size_t at_ = 0;
  std::size_t reached_ = 0;
  std::size_t usual_until_ = 0;
  std::int64_t lines_ = 0;
  std::int64_t tokens_ = 0;
  bool starts_line_ = true;
  bool line_expected_ = true;
};

}  // namespace tiaoma::judge
