# A second build of the core, optimised and with coverage counters, which only the target `fuzzers` needs.
get_target_property(core_sources tiaoma SOURCES)
add_library(tiaoma-fuzzed STATIC EXCLUDE_FROM_ALL ${core_sources})
target_include_directories(tiaoma-fuzzed PUBLIC ${PROJECT_SOURCE_DIR}/core)
target_compile_options(tiaoma-fuzzed PUBLIC -O1 -fsanitize=fuzzer-no-link)

add_library(fuzz-support OBJECT EXCLUDE_FROM_ALL support.cpp)
target_link_libraries(fuzz-support PUBLIC tiaoma-fuzzed)

add_custom_target(fuzzers)
foreach(name piece diagram link judge)
  add_executable(fuzz-${name} EXCLUDE_FROM_ALL ${name}.cpp)
  target_link_libraries(fuzz-${name} PRIVATE fuzz-support)
  target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz-${name})
endforeach()
