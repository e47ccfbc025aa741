# The fuzzers share the tests' build of the core, so that one gets the coverage counters that guide them.
target_compile_options(tiaoma PRIVATE -fsanitize=fuzzer-no-link)
add_compile_options(-O1 -fsanitize=fuzzer-no-link)

add_library(fuzz-support OBJECT EXCLUDE_FROM_ALL support.cpp)
target_link_libraries(fuzz-support PUBLIC tiaoma)

add_custom_target(fuzzers)
foreach(name piece leap_arrays diagram link game judge)
  add_executable(fuzz-${name} EXCLUDE_FROM_ALL ${name}.cpp)
  target_link_libraries(fuzz-${name} PRIVATE fuzz-support)
  target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz-${name})
endforeach()
