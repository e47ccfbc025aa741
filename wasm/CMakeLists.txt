# Each module is an ES module of glue, NAME.js, and NAME.wasm. web/engine/ hands the glue its bytes.
function(add_module name)
  add_executable(${name} ${ARGN})
  target_include_directories(${name} PRIVATE .)
  target_link_libraries(${name} PRIVATE tiaoma embind)
  target_link_options(${name} PRIVATE
    -Oz -flto -fno-exceptions -Wno-version-check
    -sMODULARIZE -sEXPORT_ES6 -sFILESYSTEM=0 -sMALLOC=emmalloc -sMINIMAL_RUNTIME -sTEXTDECODER=2
    --pre-js=${CMAKE_CURRENT_SOURCE_DIR}/instantiate.js
    # Naming Node here would add an import that breaks bundlers. Given its bytes, the glue runs there too.
    -sENVIRONMENT=web
    # No eval, so that a strict content security policy allows it.
    -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT
    -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=1MB
    # The stack overflows silently, so it gets four times the default.
    -sSTACK_SIZE=256KB)
endfunction()

# `board` is what a page needs to show a board; `full` adds the judge.
file(GLOB board_sources CONFIGURE_DEPENDS *.cpp)
file(GLOB judge_sources CONFIGURE_DEPENDS judge/*.cpp)
add_module(board ${board_sources})
add_module(full ${board_sources} ${judge_sources})
