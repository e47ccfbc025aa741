#pragma once

#include "convert.hpp"
#include "judge/mistakes/candidates.hpp"
#include "notation/normalise.hpp"

// What the bindings of one input and of a whole program share.
namespace tiaoma::wasm {

inline Result<std::string> output_from_js(const val& bytes) {
  auto text = text_from_js(bytes);
  return text ? normalise_output(std::move(*text)) : text;
}

inline val difference_to_js(const judge::Difference& difference) {
  return object_of({{"index", static_cast<int>(difference.index)},
                    {"expected", difference.expected},
                    {"actual", difference.actual},
                    {"extra", difference.extra},
                    {"point", difference.point}});
}

inline val leap_to_js(const judge::IllegalLeap& leap) {
  val object = to_js(leap.move);
  set(object, "from", to_js(leap.from));
  return object;
}

inline val finding_to_js(const judge::Finding& finding) {
  const auto& [mistake, leap] = finding;
  return object_of({{"id", mistake}, {"leap", leap ? leap_to_js(*leap) : val::undefined()}});
}

}  // namespace tiaoma::wasm
