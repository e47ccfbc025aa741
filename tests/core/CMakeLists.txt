find_package(Catch2 3 QUIET)
if(NOT Catch2_FOUND)
  set(TIAOMA_CATCH2_VERSION "" CACHE STRING "The Catch2 release to fetch where none is installed")
  include(FetchContent)
  FetchContent_Declare(Catch2
    GIT_REPOSITORY https://github.com/catchorg/Catch2.git GIT_TAG v${TIAOMA_CATCH2_VERSION} GIT_SHALLOW ON)
  FetchContent_MakeAvailable(Catch2)
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(core-tests ${sources})
target_include_directories(core-tests PRIVATE .)
target_link_libraries(core-tests PRIVATE tiaoma Catch2::Catch2WithMain)
# The time goes into these. The tests themselves would take longer to optimise than they take to run.
target_compile_options(tiaoma PRIVATE -O1)
set_source_files_properties(naive.cpp PROPERTIES COMPILE_OPTIONS -O1)

if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  add_subdirectory(../fuzz ${PROJECT_BINARY_DIR}/tests/fuzz)
endif()
