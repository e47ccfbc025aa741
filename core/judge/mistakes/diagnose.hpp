#pragma once

#include <optional>
#include <vector>

#include "judge/mistakes/compare.hpp"
#include "judge/mistakes/variant.hpp"
#include "model/move.hpp"

// Everywhere here, `right` must be finished and `output` normalised.
namespace tiaoma::judge {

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
