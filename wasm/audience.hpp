#pragma once

namespace tiaoma::wasm {

// The tag's module does not register the calls that only the site and the package make, so the linker drops
// them.
bool is_for_tag();

}  // namespace tiaoma::wasm
