#pragma once

#include <cstdint>

#include "judge/mistakes/variant.hpp"

namespace tiaoma::judge {

// What a program with this mistake counts for a case of Question::pawn_routes. Like theirs, its sums wrap.
std::int64_t faulty_count(const Case& question, const MistakeVariant& variant);

}  // namespace tiaoma::judge
