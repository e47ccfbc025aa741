#pragma once

#include <span>
#include <string>
#include <vector>

#include "notation/cursor.hpp"

namespace tiaoma {

// Reads all the rest as pairs of numbers: `1,2 3,4`, `(1, 2); (3, 4)` or `1 2 3 4`.
Result<std::vector<Point>> parse_points(Cursor text);
// The same, where exactly one point must stand.
Result<Point> parse_point(Cursor text);
// `1,2 3,4`
std::string format_points(std::span<const Point> points);

// `9x10`, with `×`, `*` or a comma in place of the x, or one number for a square. Not checked against limits.
Result<Size> parse_size(Cursor text);

}  // namespace tiaoma
