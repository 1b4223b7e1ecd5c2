# How the judge's modules, their tests and their embedded files are built.

add_library(lampjudge_warnings INTERFACE)
target_compile_options(lampjudge_warnings INTERFACE
  -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
  $<$<BOOL:${LAMPJUDGE_WERROR}>:-Werror>)

add_library(lampjudge_options INTERFACE)
target_link_libraries(lampjudge_options INTERFACE lampjudge_warnings)
target_include_directories(lampjudge_options INTERFACE
  "${PROJECT_SOURCE_DIR}/judge" "${PROJECT_SOURCE_DIR}/judge/include")
if(LAMPJUDGE_SANITIZE)
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  target_compile_options(lampjudge_options INTERFACE ${sanitizers} -g1)
  target_link_options(lampjudge_options INTERFACE ${sanitizers})
elseif(NOT CMAKE_BUILD_TYPE)
  # The judge's time goes to the kernel and the compiler: -O2 would only lengthen the first build.
  target_compile_options(lampjudge_options INTERFACE -O1)
endif()

# For the tarball's own copies of shared libraries. The old tag covers the libraries' needs too.
set(CMAKE_INSTALL_RPATH "$ORIGIN/../lib/lampjudge")
target_link_options(lampjudge_options INTERFACE LINKER:--disable-new-dtags)

# lampjudge_library(NAME LIBRARY...): system libraries, static where the system has them so. Each
# shared one slows the start of the judge and of every launcher.
function(lampjudge_library name)
  add_library(${name} INTERFACE)
  foreach(library IN LISTS ARGN)
    find_library(LAMPJUDGE_${library} NAMES lib${library}.a ${library} REQUIRED)
    target_link_libraries(${name} INTERFACE "${LAMPJUDGE_${library}}")
  endforeach()
endfunction()

# lampjudge_test(NAME SOURCE...): one GoogleTest program, outside the default target.
function(lampjudge_test name)
  add_executable(${name} EXCLUDE_FROM_ALL ${ARGN})
  target_link_libraries(${name} PRIVATE lampjudge_options GTest::gmock GTest::gtest_main)
  target_compile_options(${name} PRIVATE -O0)
  target_compile_definitions(${name} PRIVATE LAMPJUDGE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  add_dependencies(tests ${name})
  add_test(NAME ${name} COMMAND ${name} --gtest_brief=1)
  set_tests_properties(${name} PROPERTIES TIMEOUT 1500)
endfunction()

# lampjudge_module(NAME DEPENDENCY...): this folder's sources as a library, and its *_test.cpp
# files as NAME_test. A module is one translation unit, which makes the first build much shorter.
function(lampjudge_module name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  file(GLOB tests CONFIGURE_DEPENDS *_test.cpp)
  list(FILTER sources EXCLUDE REGEX "(_test|[/_]main)\\.cpp$")
  add_library(lampjudge_${name} STATIC ${sources})
  target_link_libraries(lampjudge_${name} PUBLIC lampjudge_options ${ARGN})
  set_target_properties(lampjudge_${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  if(LAMPJUDGE_TESTS AND tests)
    lampjudge_test(${name}_test ${tests})
    target_link_libraries(${name}_test PRIVATE lampjudge_${name})
    set_tests_properties(${name}_test PROPERTIES LABELS unit)
    add_dependencies(unit_tests ${name}_test)
  endif()
endfunction()

# lampjudge_embed(TARGET FUNCTION FOLDER): defines `const Files& FUNCTION()`, the text files
# under FOLDER by relative name, so that the executable needs nothing beside it.
function(lampjudge_embed target function folder)
  get_filename_component(folder "${folder}" ABSOLUTE)
  file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/*")
  set(entries "")
  foreach(name IN LISTS names)
    file(READ "${folder}/${name}" text)
    string(APPEND entries "{\"${name}\", R\"embedded(${text})embedded\"},\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${folder}/${name}")
  endforeach()
  set(source "${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp")
  configure_file("${PROJECT_SOURCE_DIR}/judge/cmake/embedded.cpp.in" "${source}" @ONLY)
  target_sources(${target} PRIVATE "${source}")
endfunction()
