// Why an output is wrong.
#include <emscripten/bind.h>

#include "judge/mistakes/diagnose.hpp"
#include "judge/open_input.hpp"
#include "notation/normalise.hpp"

namespace tiaoma::wasm {
namespace {

Result<std::string> output_from_js(const val& bytes) {
  auto text = text_from_js(bytes);
  return text ? normalise_output(std::move(*text)) : text;
}

val difference_to_js(const judge::Difference& difference) {
  val object = val::object();
  set(object, "index", to_js(static_cast<int>(difference.index)));
  set(object, "expected", to_js(difference.expected));
  set(object, "actual", to_js(difference.actual));
  set(object, "extra", val(difference.extra));
  if (const auto point = difference.point) set(object, "point", to_js(*point));
  return object;
}

val leap_to_js(const judge::IllegalLeap& leap) {
  val object = to_js(leap.move);
  set(object, "from", to_js(leap.from));
  return object;
}

val diagnose(const val& bytes) {
  const auto output = output_from_js(bytes);
  if (!output) return failure(output.error());
  const auto [difference, findings] = judge::diagnose(kept_input()->answers, *output);
  val mistakes = val::array();
  for (const auto& [mistake, leap] : findings) {
    val entry = val::object();
    set(entry, "id", to_js(mistake));
    if (leap) set(entry, "leap", leap_to_js(*leap));
    push(mistakes, entry);
  }
  val object = val::object();
  set(object, "wrong", difference ? difference_to_js(*difference) : val::null());
  set(object, "mistakes", mistakes);
  set(object, "otherLines",
      val(!difference && !judge::has_same_lines(kept_input()->answers.output(), *output)));
  return object;
}

val accepts(const val& bytes) {
  const auto output = output_from_js(bytes);
  return val(output && !judge::first_difference(kept_input()->answers, *output));
}

val confirm(const val& bytes, const val& runs) {
  const OpenInput& kept = *kept_input();
  const auto output = output_from_js(bytes);
  if (!output) return failure(output.error());
  const auto difference = judge::first_difference(kept.answers, *output);
  auto candidates = difference ? judge::candidates_for(kept.input, *difference, *output)
                               : std::vector<judge::MistakeVariant>();
  for (int i = 0; i < get_int(runs, "length") && !candidates.empty(); ++i) {
    const auto other = open_input(get(runs[i], "input"), to_js(kept.input.format->name));
    const auto printed = output_from_js(get(runs[i], "output"));
    if (!other || !printed) return failure(other ? printed.error() : other.error());
    judge::narrow_candidates(candidates, (*other)->input, *printed);
  }
  val ids = val::array();
  for (const std::string_view id : judge::mistakes_of(candidates)) push(ids, to_js(id));
  return ids;
}

}  // namespace

EMSCRIPTEN_BINDINGS(judge_mistakes) {
  emscripten::function("judgeDiagnose", diagnose);
  emscripten::function("judgeAccepts", accepts);
  emscripten::function("judgeConfirm", confirm);
}

}  // namespace tiaoma::wasm
