set(browsers_file ${PROJECT_SOURCE_DIR}/scripts/browsers.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${browsers_file})
file(READ ${browsers_file} browsers)
foreach(browser chrome safari firefox)
  string(JSON oldest_${browser} GET ${browsers} ${browser})
endforeach()

# Each module is an ES module of glue, NAME.js, and NAME.wasm. web/wasm/load.ts hands the glue its bytes.
function(add_module name)
  add_executable(${name} audience.cpp)
  # A later library's functions replace an earlier one's.
  target_link_libraries(${name} PRIVATE ${ARGN} tiaoma embind --js-library=${CMAKE_CURRENT_SOURCE_DIR}/unused.js)
  set_property(TARGET ${name} PROPERTY LINK_DEPENDS
    ${CMAKE_CURRENT_SOURCE_DIR}/unused.js ${CMAKE_CURRENT_SOURCE_DIR}/instantiate.js)
  target_link_options(${name} PRIVATE
    -Oz -flto -fno-exceptions -fno-rtti -Wno-version-check
    -sMODULARIZE -sEXPORT_ES6 -sFILESYSTEM=0 -sMALLOC=emmalloc -sMINIMAL_RUNTIME -sTEXTDECODER=2
    --pre-js=${CMAKE_CURRENT_SOURCE_DIR}/instantiate.js
    # Naming Node here would add an import that breaks bundlers. Given its bytes, the glue runs there too.
    -sENVIRONMENT=web
    # Emscripten's defaults rise with its releases. These allow 64-bit integers to cross as BigInt.
    -sMIN_CHROME_VERSION=${oldest_chrome} -sMIN_SAFARI_VERSION=${oldest_safari}0000
    -sMIN_FIREFOX_VERSION=${oldest_firefox}
    # No eval, so that a strict content security policy allows it.
    -sDYNAMIC_EXECUTION=0
    # A browser optimises a running function only from its next call on, so the search's inner loops must
    # stay functions of their own.
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=30
    # Even at -Oz, inlining at link time makes a module larger. The inner loops are not linked that way.
    -Wl,-mllvm,-inline-threshold=-20000
    -sALLOW_MEMORY_GROWTH -sMEMORY_GROWTH_GEOMETRIC_CAP=8MB -sINITIAL_HEAP=1MB
    # The stack overflows silently, so it gets four times the default.
    -sSTACK_SIZE=256KB)
endfunction()

# Compiled once, for every module that has them.
function(add_objects name)
  add_library(${name} OBJECT ${ARGN})
  target_include_directories(${name} PRIVATE .)
  target_link_libraries(${name} PRIVATE tiaoma)
endfunction()

# The site's first screen, then the rest of what a board needs, then the judge and the formulas.
add_objects(explore_bindings abort.cpp convert.cpp boards.cpp notation.cpp)
add_objects(board_bindings diagrams.cpp exercise.cpp modes.cpp stones.cpp)
file(GLOB judge_sources CONFIGURE_DEPENDS judge/*.cpp)
add_objects(full_bindings ${judge_sources} formulas.cpp leap_arrays.cpp searches.cpp)
if(TIAOMA_QUICK)
  target_precompile_headers(explore_bindings PRIVATE <emscripten/bind.h> <expected> <span>)
  target_precompile_headers(board_bindings REUSE_FROM explore_bindings)
  target_precompile_headers(full_bindings REUSE_FROM explore_bindings)
endif()
# Linked ahead of the core's library, this leaves a module only the queue search.
add_objects(queue_only ${PROJECT_SOURCE_DIR}/core/search/search.cpp)
target_compile_definitions(queue_only PRIVATE TIAOMA_QUEUE_ONLY)

add_module(explore queue_only explore_bindings)
add_module(board explore_bindings board_bindings)
add_module(tag queue_only explore_bindings board_bindings)
target_compile_definitions(tag PRIVATE TIAOMA_FOR_TAG)
add_module(full explore_bindings board_bindings full_bindings)
