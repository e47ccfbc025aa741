# The benchmark's baseline. `npm run bench` builds it; other builds only list it, for clang-tidy.
if(NOT EMSCRIPTEN)
  add_library(textbook OBJECT EXCLUDE_FROM_ALL textbook.cpp)
  return()
endif()

add_executable(textbook EXCLUDE_FROM_ALL textbook.cpp)
set_target_properties(textbook PROPERTIES SUFFIX .wasm)
# The search's own flags, and on top of them all that it gives up to stay small: -O3 and unrolled loops.
target_compile_options(textbook PRIVATE ${TIAOMA_HOT_FLAGS} -msimd128 -O3 -funroll-loops)
target_link_options(textbook PRIVATE
  -O3 -fno-exceptions -Wno-version-check --no-entry -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH
  -sEXPORTED_FUNCTIONS=_set_size,_add_leap,_add_start,_run,_previous,_last_distances)
