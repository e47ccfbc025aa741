#pragma once

#include <string>

#include "judge/reader.hpp"
#include "judge/writer.hpp"

// For formats that name the squares of a chessboard, such as e2. Rank 8 is the top row.
namespace tiaoma::judge {

inline constexpr Size chessboard{8, 8};

bool at_square(const Scanner& scanner);
// Fills in the current case from its start and its goal.
void read_squares(Reader& in);

std::string square_name(Point square);
// Each case's start and goal on a line.
void write_squares(const Input& input, Writer& out);

}  // namespace tiaoma::judge
