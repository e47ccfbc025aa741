#include "judge/open_input.hpp"

#include "judge/detect.hpp"
#include "notation/normalise.hpp"

namespace tiaoma::wasm {

Result<std::unique_ptr<OpenInput>> open_input(const val& bytes, const val& format) {
  auto named = format.isUndefined() ? nullptr : judge::format_named(format.as<std::string>());
  if (!named) return pass_on(named);
  auto text = text_from_js(bytes);
  if (!text) return pass_on(text);
  *text = normalise_text(std::move(*text));
  auto input = judge::read_input(*text, *named);
  if (!input) return pass_on(input);
  return std::make_unique<OpenInput>(std::move(*text), std::move(*input));
}

std::unique_ptr<OpenInput>& kept_input() {
  static std::unique_ptr<OpenInput> kept;
  return kept;
}

}  // namespace tiaoma::wasm
