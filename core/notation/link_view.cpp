#include <algorithm>
#include <array>

#include "model/limits.hpp"
#include "notation/cursor.hpp"
#include "notation/link.hpp"

namespace tiaoma {
namespace {

constexpr auto fields = std::to_array<ViewField>({
    {"mode", "m", "explore search play race", 0, "explore"},
    {"coords", "c", "1 0 chess", 0, ""},
    {"look", "l", "auto go xiangqi squares", 0, ""},
    {"distances", "d", "goal start", 0, ""},
    {"numbers", "n", "on off", 0, ""},
    {"heat", "h", "on off", 0, ""},
    {"routes", "a", "one all off", 0, ""},
    {"start", "p", "", 1, ""},
    {"route", "r", "", limits::count_digits, ""},
    {"step", "s", "", 15, ""},
});

bool allows(const ViewField& field, std::string_view value) {
  if (field.words.empty()) {
    return !value.empty() && value.size() <= field.max_digits && std::ranges::all_of(value, is_digit);
  }
  for (std::string_view rest = field.words; !rest.empty();) {
    const std::string_view word = rest.substr(0, rest.find(' '));
    if (word == value) return true;
    rest.remove_prefix(std::min(rest.size(), word.size() + 1));
  }
  return false;
}

}  // namespace

std::span<const ViewField> view_fields() {
  return fields;
}

View default_view() {
  View view;
  for (const ViewField& field : fields) view.push_back(std::string(field.omitted));
  return view;
}

Result<> put_view(std::string& link, const View& view) {
  for (std::size_t i = 0; i < fields.size(); ++i) {
    const ViewField& field = fields[i];
    if (view[i].empty() || view[i] == field.omitted) continue;
    if (!allows(field, view[i])) {
      if (field.words.empty()) return fail("bad-argument.view-number", {field.name, field.max_digits});
      return fail("bad-argument.choice", {field.name, field.words});
    }
    link += '.';
    link += field.tag;
    link += '-';
    link += view[i];
  }
  return {};
}

void take_view_field(std::string_view field, View& view) {
  const std::size_t dash = field.find('-');
  if (dash == std::string_view::npos) return;
  const std::string_view value = field.substr(dash + 1);
  for (std::size_t i = 0; i < fields.size(); ++i) {
    if (fields[i].tag == field.substr(0, dash) && allows(fields[i], value)) view[i] = value;
  }
}

}  // namespace tiaoma
