# The message files go into the program, so that it needs nothing beside it.
foreach(language en zh)
  foreach(file messages/${language}.json messages/judge/${language}.json messages/cli/${language}.json)
    set(path ${CMAKE_CURRENT_SOURCE_DIR}/../${file})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    file(READ ${path} text)
    string(APPEND messages_${language} "${text}")
  endforeach()
endforeach()
configure_file(built_in.hpp.in built_in.hpp @ONLY)

find_package(Iconv REQUIRED)
add_executable(tiaoma-judge main.cpp files.cpp options.cpp sentences.cpp)
target_include_directories(tiaoma-judge PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(tiaoma-judge PRIVATE tiaoma Iconv::Iconv)

include(GNUInstallDirs)
install(TARGETS tiaoma-judge)
