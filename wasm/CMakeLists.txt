set(browsers_file ${PROJECT_SOURCE_DIR}/scripts/browsers.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${browsers_file})
file(READ ${browsers_file} browsers)
foreach(browser chrome safari firefox)
  string(JSON oldest_${browser} GET ${browsers} ${browser})
endforeach()

# Compiled once, for every module that has them.
function(add_bindings name)
  add_library(${name} OBJECT ${ARGN})
  target_include_directories(${name} PRIVATE .)
  target_link_libraries(${name} PRIVATE tiaoma)
endfunction()

# A module is NAME.wasm, the script NAME.cjs that starts it, and its types in NAME.d.ts.
function(add_module name)
  add_executable(${name})
  set_target_properties(${name} PROPERTIES SUFFIX .cjs)
  target_link_libraries(${name} PRIVATE ${ARGN} tiaoma embind)
  target_link_options(${name} PRIVATE
    -Oz -flto -fno-exceptions -fno-rtti -Wno-version-check --emit-tsd=${name}.d.ts
    -sMODULARIZE -sFILESYSTEM=0 -sMALLOC=emmalloc
    # web/wasm/load.ts hands the script its wasm. So it also runs in a worker and in Node, whose name here would
    # add imports that break bundlers.
    -sINCOMING_MODULE_JS_API=instantiateWasm -sENVIRONMENT=web
    # Emscripten's defaults rise with its releases. These allow 64-bit integers to cross as BigInt.
    -sMIN_CHROME_VERSION=${oldest_chrome} -sMIN_SAFARI_VERSION=${oldest_safari}0000
    -sMIN_FIREFOX_VERSION=${oldest_firefox}
    # A strict content security policy forbids eval, so embind writes its calls at link time.
    -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT
    # A browser optimises a running function only from its next call on, so the search's inner loops must
    # stay functions of their own.
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=30,--converge
    -sALLOW_MEMORY_GROWTH -sMEMORY_GROWTH_GEOMETRIC_CAP=8MB -sINITIAL_HEAP=1MB
    # The stack overflows silently, so it gets four times the default.
    -sSTACK_SIZE=256KB)
endfunction()

add_bindings(board_bindings
  diagrams.cpp marshal.cpp modes.cpp notation.cpp puzzle.cpp puzzle_sets.cpp questions.cpp solver.cpp
  stones.cpp text.cpp traces.cpp view.cpp)
file(GLOB judge_sources CONFIGURE_DEPENDS judge/*.cpp)
add_bindings(full_bindings ${judge_sources} formulas.cpp leap_arrays.cpp)

add_module(board board_bindings)
# Every page downloads this one, and its time goes into the search's inner loops, which are not optimised at link
# time. So here the linker inlines nothing. That would make the API's small calls a tenth slower.
target_link_options(board PRIVATE -Wl,-mllvm,-inline-threshold=-15000)
# With their names kept until the end, the optimiser puts similar functions side by side, and gzip saves 2 KB more.
target_link_options(board PRIVATE --emit-symbol-map)
add_module(full board_bindings full_bindings)
