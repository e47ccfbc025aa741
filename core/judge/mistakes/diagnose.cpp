#include "judge/mistakes/diagnose.hpp"

#include <algorithm>

#include "judge/mistakes/replay.hpp"
#include "notation/cursor.hpp"
#include "notation/normalise.hpp"

namespace tiaoma::judge {
namespace {

bool is_blank(char c) {
  return c == ' ' || c == '\n';
}

void skip_blanks(std::string_view& text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
}

// Removes the first word from a normalised text. Empty if there is none.
std::string_view take_word(std::string_view& text) {
  skip_blanks(text);
  const std::string_view word(text.begin(), std::ranges::find_if(text, is_blank));
  text.remove_prefix(word.size());
  return word;
}

// Removes the words of `answer` from the front of `output`, if they are all there.
bool take_answer(std::string_view& output, std::string_view answer) {
  std::string_view rest = output;
  for (std::string_view word = take_word(answer); !word.empty(); word = take_word(answer)) {
    if (take_word(rest) != word) return false;
  }
  output = rest;
  return true;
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

// Removes the first line that is not blank, and gives it without the spaces at its end.
std::string_view take_line(std::string_view& text) {
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (const std::size_t last = line.find_last_not_of(' '); last != std::string_view::npos)
      return line.substr(0, last + 1);
  }
  return {};
}

std::optional<Difference> padding_difference(std::string_view right, std::string_view output) {
  constexpr std::size_t longest = 200;
  for (std::string_view line = take_line(right); !line.empty(); line = take_line(right)) {
    const std::string_view actual = take_line(output);
    if (actual == line) continue;
    return Difference{.padding = true,
                      .expected = std::string(line.substr(0, longest)),
                      .actual = std::string(actual.substr(0, longest))};
  }
  return std::nullopt;
}

// Where the first of U+FF10 to U+FF19 begins, or else the text's size.
std::size_t find_full_width_digit(std::string_view text) {
  constexpr std::string_view lead = "\xEF\xBC";
  for (std::size_t at = text.find(lead); at != std::string_view::npos; at = text.find(lead, at + 1)) {
    const std::string_view character = text.substr(at, 3);
    if (character >= "０" && character <= "９") return at;
  }
  return text.size();
}

bool has_digit(std::string_view word) {
  return std::ranges::any_of(word, is_digit);
}

// A number that could be a count of moves is a wrong answer. 0, -1 and a program's "infinity" are words.
bool is_marker(std::string_view word, Size size) {
  constexpr int least_infinity = 9999;
  Cursor digits(word);
  const auto number = digits.take_number();
  return number && digits.at_end() && (*number <= 0 || *number >= std::max(size.area(), least_infinity));
}

// What the program printed where the answer is that there is no route. Empty if that is not the difference.
std::string word_for_unreachable(const Input& input, const Difference& difference) {
  if (difference.expected != input.format->unreachable) return {};
  std::string_view rest = difference.actual;
  std::string text(take_word(rest));
  if (has_digit(text)) return is_marker(text, input.cases[difference.index].size) ? text : std::string();
  for (auto word = take_word(rest); !word.empty() && !has_digit(word); word = take_word(rest)) {
    text.append(" ").append(word);
  }
  return text;
}

// The wrong answer alone rules out most candidates, which spares replaying everything else.
bool explains(const Input& input, const MistakeVariant& variant, const Difference& difference) {
  Replay replay(input, variant);
  const std::optional<Point> point = difference.point;
  std::string_view output = point ? difference.actual : difference.from_case;
  return take_answer(output,
                     point ? replay.entry(difference.index, *point) : replay.answer(difference.index));
}

std::optional<IllegalLeap> illegal_leap(const Input& input, const MistakeVariant& variant,
                                        const Difference& difference) {
  const Case& question = input.cases[difference.index];
  const auto route = Replay(input, variant).route(difference.index, difference.point.value_or(question.goal));
  if (route.empty()) return std::nullopt;
  const Board board = board_of(question, input.piece);
  for (std::size_t i = 1; i < route.size(); ++i) {
    const Point from = route[i - 1];
    const auto leap = std::ranges::find(input.piece.leaps, route[i] - from, &Leap::offset);
    const Move move = try_leap(board, from, *leap);
    if (move.verdict != Verdict::legal) return IllegalLeap{from, move};
  }
  return std::nullopt;
}

}  // namespace

bool has_same_padding(std::string_view right, std::string_view output) {
  return !padding_difference(right, output);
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
  const std::string_view whole = output;
  for (std::size_t index = 0; index < right.ends().size(); ++index) {
    extra.index = index;
    extra.from_case = output;
    if (!take_answer(output, right.of_case(index))) return difference_in(right, index, output);
  }
  extra.actual = first_line(output);
  if (!extra.actual.empty()) return extra;
  return right.input().format->column_width > 0 ? padding_difference(right.output(), whole) : std::nullopt;
}

bool reproduces(const Input& input, const MistakeVariant& variant, std::string_view output) {
  const std::string plain = variant.full_width_digits ? normalise_text(std::string(output)) : std::string();
  if (variant.full_width_digits) output = plain;
  Replay replay(input, variant);
  for (std::size_t index = 0; index < input.cases.size(); ++index) {
    if (!take_answer(output, replay.answer(index))) return false;
  }
  return take_word(output).empty();
}

std::vector<MistakeVariant> candidates_for(const Input& input, const Difference& difference,
                                           std::string_view output) {
  std::vector<MistakeVariant> candidates;
  if (input.cases.empty()) return candidates;
  if (difference.padding) return {{.mistake = "wrong-padding"}};
  if (find_full_width_digit(output) < output.size()) {
    candidates.push_back({.mistake = "full-width-digit", .full_width_digits = true});
    narrow_candidates(candidates, input, output);
    return candidates;
  }
  for (MistakeVariant& variant : mistake_variants(*input.format, input.piece)) {
    if (variant.mistake == "wrong-word") {
      variant.unreachable = word_for_unreachable(input, difference);
      if (variant.unreachable.empty()) continue;
    }
    if (explains(input, variant, difference) && reproduces(input, variant, output))
      candidates.push_back(std::move(variant));
  }
  return candidates;
}

void narrow_candidates(std::vector<MistakeVariant>& candidates, const Input& input, std::string_view output) {
  std::erase_if(candidates,
                [&](const MistakeVariant& variant) { return !reproduces(input, variant, output); });
}

std::vector<std::string_view> mistakes_of(const std::vector<MistakeVariant>& candidates) {
  std::vector<std::string_view> ids;
  for (const MistakeVariant& variant : candidates) {
    if (ids.empty() || ids.back() != variant.mistake) ids.push_back(variant.mistake);
  }
  return ids;
}

Diagnosis diagnose(const Answers& right, std::string_view output) {
  const auto difference = first_difference(right, output);
  if (!difference) return {};
  std::vector<Finding> findings;
  const std::vector<MistakeVariant> candidates = candidates_for(right.input(), *difference, output);
  for (const std::string_view id : mistakes_of(candidates)) {
    findings.push_back(
        {id, illegal_leap(right.input(), *std::ranges::find(candidates, id, &MistakeVariant::mistake),
                          *difference)});
  }
  return {difference, findings};
}

}  // namespace tiaoma::judge
