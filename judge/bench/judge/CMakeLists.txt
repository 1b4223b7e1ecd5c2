add_executable(bench EXCLUDE_FROM_ALL
  breadth.cpp forms.cpp main.cpp peers.cpp workbench.cpp workloads.cpp)
target_link_libraries(bench PRIVATE lampjudge_toolchain)
target_include_directories(bench PRIVATE ../..)
target_compile_definitions(bench PRIVATE
  LAMPJUDGE_EXECUTABLE="$<TARGET_FILE:lampjudge>" LAMPJUDGE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
set_target_properties(bench PROPERTIES UNITY_BUILD ON RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
add_dependencies(bench lampjudge)
