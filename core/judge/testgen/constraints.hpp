#pragma once

#include "judge/format.hpp"

namespace tiaoma::judge {

// Whether an input keeps to the public problem's limits, and clear of all that it leaves undefined.
bool meets_constraints(const Input& input);
bool meets_constraints(const Case& question, const Format& format, const Piece& piece);

// Orders inputs by how much there is in them for a person to follow.
std::int64_t weight_of(const Input& input);

}  // namespace tiaoma::judge
