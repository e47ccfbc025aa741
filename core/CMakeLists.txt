file(GLOB sources CONFIGURE_DEPENDS
  model/*.cpp search/*.cpp analysis/*.cpp notation/*.cpp judge/*.cpp judge/*/*.cpp)
add_library(tiaoma STATIC ${sources})
target_include_directories(tiaoma PUBLIC .)

if(NOT EMSCRIPTEN)
  add_subdirectory(cli)
endif()
