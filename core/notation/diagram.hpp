#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/puzzle.hpp"
#include "notation/diagram_text.hpp"

namespace tiaoma {

// A diagram that may still lack its starts or flags, which an element's attributes can supply. If its view
// has no flag, the first start stands for one.
struct Sketch : Puzzle {
  View view = empty_view();
  std::vector<Option> options;
  Warnings warnings;        // what was assumed in reading it
  Place likely_goal{1, 1};  // where to point if there is no goal
};

// Both take UTF-8 as it was typed or saved; docs/formats.md has the format. `question` overrules the text's.
Result<Sketch> parse_sketch(std::string_view text, const GridReading& reading = {},
                            std::optional<QuestionKind> question = {}, const GivenEnds& ends = {});
Result<Puzzle> parse_diagram(std::string_view text, Warnings& warnings);

// The symbols of a diagram's grid, for asking a reader what they mean. Empty if the text has no such grid.
std::vector<GridSymbol> symbols_of_grid(std::string_view text);

// Refuses a sketch that lacks the starts or flags that its question needs.
Result<Puzzle> finish_sketch(Sketch sketch, Warnings& warnings);

// The view must be one that a link can have.
std::string format_diagram(const Puzzle& puzzle, const View& view = empty_view());

}  // namespace tiaoma
