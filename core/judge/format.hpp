#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "judge/input.hpp"

namespace tiaoma::judge {

class Reader;
class Writer;

// What a case asks for.
enum class Question : std::uint8_t {
  steps,       // the fewest moves
  table,       // the fewest moves to every point
  route,       // the shortest route if there is just one, else their number
  open_steps,  // the fewest moves to the corner of a board with no far edges
};

enum class Sizing : std::uint8_t {
  any,
  square,
  fixed,  // the input gives no size
  drawn,  // any, and the input spells out every point
};

// The public problem's own limits and promises. Generated inputs keep to them; reading ignores them.
struct TestLimits {
  Sizing sizing = Sizing::any;
  int min_side = 1;
  int max_side = 1;
  int min_cases = 1;
  int max_cases = 1;
  int min_obstacles = 0;
  int max_obstacles = 0;
  bool corner_goal = false;  // the goal is always (1,1)
  bool solvable = false;     // the goal is not the start, and can be reached
};

// One public problem. Each has a file in formats/ and a row in format.cpp.
struct Format {
  std::string_view name;
  std::string_view piece;         // empty if the input gives the leap
  std::string_view coords = "1";  // how the problem labels points: "1", "0" or "chess"
  Question question = Question::steps;
  std::string_view unreachable = "-1";
  std::string_view sample;
  std::string_view mistakes;  // the ids that apply, split by spaces
  TestLimits tests;
  void (*read)(Reader& in) = nullptr;
  void (*write)(const Input& input, Writer& out) = nullptr;
  // For a problem that wants a sentence around the number.
  void (*phrase)(const Case& question, std::string_view steps, std::string& out) = nullptr;

  // The number of the first row and column.
  [[nodiscard]] int base() const { return coords == "0" ? 0 : 1; }
};

std::span<const Format* const> all_formats();
Result<const Format*> format_named(std::string_view name);
// "race, horse"
std::string names_of(std::span<const Format* const> formats);

}  // namespace tiaoma::judge
