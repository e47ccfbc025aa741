#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/answers.hpp"
#include "judge/mistakes/variant.hpp"
#include "model/move.hpp"

// Outputs are compared word by word: the amount and kind of white space between words does not count,
// unless the problem pads its tables. Everywhere here, `right` must be finished and `output` from
// normalise_output.
namespace tiaoma::judge {

// For an output with the right words: whether its lines also end after the same ones, blank lines aside.
// Some public judges insist on that.
bool has_same_lines(std::string_view right, std::string_view output);

// The same for the spaces within its lines. Those at the end of one do not count.
bool has_same_padding(std::string_view right, std::string_view output);

struct Difference {
  std::size_t index = 0;       // of the case; output that goes on past the last answer counts against that
  std::optional<Point> point;  // in a table, the first wrong entry
  bool extra = false;          // every answer is right, and then more follows
  bool padding = false;        // every entry is right, but the problem pads them otherwise
  std::string expected;        // the case's answer, or the entry's
  std::string actual;          // what stands in its place, cut to a length that suits a message
  std::string_view from_case;  // the output from this case on
};

std::optional<Difference> first_difference(const Answers& right, std::string_view output);

struct IllegalLeap {
  Point from;
  Move move;
};

struct Finding {
  std::string_view mistake;
  // On the mistaken route through the first wrong case, where that route breaks a rule.
  std::optional<IllegalLeap> leap;
};

struct Diagnosis {
  std::optional<Difference> difference;  // none if the output is right
  std::vector<Finding> findings;
};

Diagnosis diagnose(const Answers& right, std::string_view output);

// Whether a program with this mistake prints exactly this for the whole input.
bool reproduces(const Input& input, const MistakeVariant& variant, std::string_view output);

// The variants that do so for a wrong output.
std::vector<MistakeVariant> candidates_for(const Input& input, const Difference& difference,
                                           std::string_view output);

// Many mistakes fit one tiny input. This drops those that do not fit what the program printed for another.
void narrow_candidates(std::vector<MistakeVariant>& candidates, const Input& input, std::string_view output);

// Their ids, each once.
std::vector<std::string_view> mistakes_of(const std::vector<MistakeVariant>& candidates);

}  // namespace tiaoma::judge
