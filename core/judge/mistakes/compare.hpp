#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "judge/answers.hpp"

// Outputs are compared word by word: the amount and kind of white space between words does not count.
namespace tiaoma::judge {

// Removes the first word from a normalised text. Empty if there is none.
std::string_view take_word(std::string_view& text);

// Removes the words of `answer` from the front of `output`, if they are all there.
bool take_answer(std::string_view& output, std::string_view answer);

// For an output with the right words: whether its lines also end after the same ones, blank lines aside.
// Some public judges insist on that.
bool has_same_lines(std::string_view right, std::string_view output);

struct Difference {
  std::size_t index = 0;       // of the case; output that goes on past the last answer counts against that
  std::optional<Point> point;  // in a table, the first wrong entry
  bool extra = false;          // every answer is right, and then more follows
  std::string expected;        // the case's answer, or the entry's
  std::string actual;          // what stands in its place, cut to a length that suits a message
  std::string_view from_case;  // the output from this case on
};

// `right` must be finished, and `output` normalised.
std::optional<Difference> first_difference(const Answers& right, std::string_view output);

}  // namespace tiaoma::judge
