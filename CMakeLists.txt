cmake_minimum_required(VERSION 3.21)
project(tiaoma VERSION 0.1.0 LANGUAGES CXX)

option(TIAOMA_TESTS "Build the Catch2 tests, with ASan and UBSan" OFF)
option(TIAOMA_QUICK "Compile with unity builds" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers)

if(TIAOMA_TESTS)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
elseif(EMSCRIPTEN)
  add_compile_options(-Oz -flto -fno-exceptions -fno-rtti)
  # embind's way of working without RTTI.
  add_compile_definitions(EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
endif()

# Reading the standard headers is most of a small file's time. So files are compiled together, and a name in an
# anonymous namespace must be unique in its target. A file with flags of its own is still compiled alone.
if(TIAOMA_QUICK)
  set(CMAKE_UNITY_BUILD ON)
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 16)
endif()

add_subdirectory(core)
if(EMSCRIPTEN)
  # The wasm is compiled for size, except for the search's inner loops. Those stay out of link-time
  # optimisation, which would run at the level of the rest. -O3 and unrolling measure no faster.
  set(TIAOMA_HOT_FLAGS -O2 -fno-unroll-loops -fno-lto)
  set(TIAOMA_HOT_SOURCES
    model/board_mask search/band_table search/distances search/few_leaps_search search/guided_search
    search/padded_board search/queue_search search/tile_board search/tile_moves search/tile_search search/tile_bfs
    search/regions/one_way search/regions/runs search/regions/two_way)
  list(TRANSFORM TIAOMA_HOT_SOURCES REPLACE ".+" "${PROJECT_SOURCE_DIR}/core/\\0.cpp")
  set_source_files_properties(${TIAOMA_HOT_SOURCES} DIRECTORY core
    PROPERTIES COMPILE_OPTIONS "${TIAOMA_HOT_FLAGS}")
  add_subdirectory(wasm)
endif()
add_subdirectory(tests/bench)
if(TIAOMA_TESTS)
  add_subdirectory(tests/core)
endif()
