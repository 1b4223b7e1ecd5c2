# End-to-end tests, which use the executable as a person would. Each folder is one test program.

add_library(lampjudge_test_support STATIC EXCLUDE_FROM_ALL support/workspace.cpp support/sum_kit.cpp)
target_link_libraries(lampjudge_test_support PUBLIC lampjudge_base GTest::gmock)
target_compile_options(lampjudge_test_support PRIVATE -O0)
target_compile_definitions(lampjudge_test_support PUBLIC
  LAMPJUDGE_EXECUTABLE="$<TARGET_FILE:lampjudge>"
  LAMPJUDGE_TEST_CACHE="${PROJECT_BINARY_DIR}/test-cache")
target_compile_definitions(lampjudge_test_support PRIVATE LAMPJUDGE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
set_target_properties(lampjudge_test_support PROPERTIES UNITY_BUILD ON)

file(GLOB folders CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *)
foreach(folder IN LISTS folders)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  if(sources)
    lampjudge_test(${folder}_e2e ${sources})
    target_link_libraries(${folder}_e2e PRIVATE lampjudge_test_support)
    add_dependencies(${folder}_e2e lampjudge)
  endif()
endforeach()
add_dependencies(install_e2e manual)
# It runs solutions on thousands of inputs, which takes the library.
target_link_libraries(shrinking_e2e PRIVATE lampjudge_diff)

if(TARGET lampjudge-serve)
  add_dependencies(install_e2e lampjudge-serve)
  add_dependencies(tests lampjudge-serve)
  # Debian's own Python is the one that has Selenium.
  find_program(web_python python3 HINTS /usr/bin REQUIRED)
  file(GLOB scripts CONFIGURE_DEPENDS web/*_test.py)
  foreach(script IN LISTS scripts)
    get_filename_component(name "${script}" NAME_WE)
    add_test(NAME web_${name} COMMAND "${web_python}" -B "${script}")
    set_tests_properties(web_${name} PROPERTIES TIMEOUT 1500 ENVIRONMENT
      "LAMPJUDGE=${PROJECT_BINARY_DIR}/lampjudge;XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/test-cache")
  endforeach()
endif()

# Every solution of every problem, held to its declared verdicts.
add_test(NAME verify_kit COMMAND lampjudge verify --kit "${PROJECT_SOURCE_DIR}")
set_tests_properties(verify_kit PROPERTIES
  ENVIRONMENT "XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/test-cache" TIMEOUT 1500)
