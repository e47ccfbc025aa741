#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/puzzle.hpp"

namespace tiaoma {

// A diagram that may still lack its starts or goal, which an element's attributes can supply.
struct Sketch {
  Board board;
  std::vector<Point> starts;
  std::optional<Point> goal;
};

// Both take UTF-8 as it was typed or saved; docs/notation.md has the format.
Result<Sketch> parse_sketch(std::string_view text);
Result<Puzzle> parse_diagram(std::string_view text, Warnings& warnings);

std::string format_diagram(const Puzzle& puzzle);

}  // namespace tiaoma
