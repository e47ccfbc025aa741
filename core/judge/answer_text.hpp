#pragma once

#include <span>
#include <string>

#include "judge/format.hpp"
#include "search/distances.hpp"

// Each of these appends one case's answer, with its final newline. `none` is the text for no route.
namespace tiaoma::judge {

void put_steps(const Format& format, const Case& question, std::int64_t steps, std::string_view none,
               std::string& out);

// Stops once `out` is past the limit on output.
void put_table(const Distances& table, std::string_view none, std::string& out);

// The route if `count`, the number of shortest routes, is "1", and otherwise that number.
void put_route(const Format& format, std::string_view count, std::span<const Point> route,
               std::string_view none, std::string& out);

}  // namespace tiaoma::judge
