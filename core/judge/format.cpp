#include "judge/format.hpp"

#include <array>

namespace tiaoma::judge {

extern const Format race, horse, horse_table, horse_route, knight_moves, knight_table, knight_grid,
    knight_chess, knight_queries, lilypad;

std::span<const Format* const> all_formats() {
  static constexpr std::array table{
      &race,         &horse,       &horse_table,  &horse_route,    &knight_moves,
      &knight_table, &knight_grid, &knight_chess, &knight_queries, &lilypad,
  };
  return table;
}

Result<const Format*> format_named(std::string_view name) {
  for (const Format* format : all_formats()) {
    if (format->name == name) return format;
  }
  return fail("bad-argument.choice", {"format", names_of(all_formats())});
}

std::string names_of(std::span<const Format* const> formats) {
  std::string names;
  for (const Format* format : formats) {
    if (!names.empty()) names += ", ";
    names += format->name;
  }
  return names;
}

}  // namespace tiaoma::judge
