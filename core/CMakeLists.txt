file(GLOB sources CONFIGURE_DEPENDS
  model/*.cpp search/*.cpp search/*/*.cpp analysis/*.cpp analysis/*/*.cpp
  notation/*.cpp judge/*.cpp judge/*/*.cpp)
add_library(tiaoma STATIC ${sources})
target_include_directories(tiaoma PUBLIC . PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

# The listed problems are text, which goes into the library as it is.
set(catalog_files "")
foreach(name IN ITEMS leapers mazes spreading regions tours functions)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS judge/catalog/${name}.txt)
  file(READ judge/catalog/${name}.txt text)
  string(APPEND catalog_files "    R\"text(${text})text\",\n")
endforeach()
configure_file(judge/catalog/catalog_text.hpp.in catalog_text.hpp @ONLY)

if(EMSCRIPTEN)
  # These run for every word of an input or an output, or every point of a replay, so speed beats size.
  set_source_files_properties(judge/answers.cpp judge/scanner.cpp judge/grid_reader.cpp judge/call_reader.cpp
    judge/mistakes/output.cpp judge/mistakes/faulty_bfs.cpp judge/mistakes/faulty_flood.cpp
    PROPERTIES COMPILE_OPTIONS "-O3;-fno-lto")
else()
  add_subdirectory(cli)
endif()
