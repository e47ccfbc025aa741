#pragma once

#include <memory>

#include "convert.hpp"
#include "judge/answers.hpp"

namespace tiaoma::wasm {

// A judge input with all that was worked out from it.
struct OpenInput {
  OpenInput(std::string normalised, judge::Input read)
      : text(std::move(normalised)), input(std::move(read)) {}

  std::string text;
  judge::Input input;
  judge::Answers answers{input};
};

// Reads bytes in the named format, or detects it for `undefined`. Solves nothing yet.
Result<std::unique_ptr<OpenInput>> open_input(const val& bytes, const val& format);

// The one input that the wasm keeps between calls. web/wasm/judge.ts makes sure that it is the right one.
std::unique_ptr<OpenInput>& kept_input();

}  // namespace tiaoma::wasm
