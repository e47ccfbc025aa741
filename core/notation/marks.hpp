#pragma once

#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "notation/view.hpp"

// What an author adds to a figure. docs/embedding.md has the notation.
namespace tiaoma {

// A label on `from`, a rectangle from its top left to its bottom right, or an arrow.
struct Mark {
  Point from;
  Point to;
  std::string text;    // of a label
  std::string colour;  // of the others
};

struct Marks {
  std::vector<Mark> labels;
  std::vector<Mark> highlight;
  std::vector<Mark> arrows;
  std::vector<Point> path;  // only its first point need be on the board
  std::vector<Mark> faces;  // each with its letter as the text: see faces.hpp
  std::string side;         // the start's among those pieces: `w`, `b`, or empty if there are none
  int least_depth = 0;
  int most_depth = std::numeric_limits<int>::max();
};

// Adds those of one text field of a view. An error's place is within `text`.
Result<> add_marks(Marks& marks, std::string_view field, std::string_view text, Size size);

// Also refuses a view with no flag in a mode that needs one.
Result<Marks> parse_marks(const View& view, Size size);

// The text of `labels`, `highlight` or `arrows`.
std::string format_marks(std::string_view field, std::span<const Mark> marks);

}  // namespace tiaoma
