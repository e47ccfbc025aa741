// Each module compiles this for itself.
#include "audience.hpp"

bool tiaoma::wasm::is_for_tag() {
#ifdef TIAOMA_FOR_TAG
  return true;
#else
  return false;
#endif
}
