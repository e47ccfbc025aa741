// The C library's abort raises a signal, and so brings signals and timers into the wasm and its glue.
// web/wasm/load.ts treats a trap the same way.
#include <cstdlib>

extern "C" void abort() {
  __builtin_trap();
}
