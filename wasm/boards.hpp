#pragma once

#include "analysis/solver.hpp"

namespace tiaoma::wasm {

// A board must have been selected.
Solver& selected();

}  // namespace tiaoma::wasm
