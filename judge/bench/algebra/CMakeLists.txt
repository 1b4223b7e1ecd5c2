# Problems 8 and 9 against their baselines. Needs Debian's libm4ri-dev and libntl-dev:
#   cmake --build build --target algebra_bench && build/judge/bench/algebra/algebra_bench

find_path(M4RI_INCLUDE_DIR m4ri/m4ri.h)
find_library(M4RI_LIBRARY m4ri)
find_path(NTL_INCLUDE_DIR NTL/GF2X.h)
find_library(NTL_LIBRARY ntl)
if(NOT (M4RI_INCLUDE_DIR AND M4RI_LIBRARY AND NTL_INCLUDE_DIR AND NTL_LIBRARY))
  return()
endif()

add_executable(algebra_bench EXCLUDE_FROM_ALL baselines.cpp main.cpp)
target_include_directories(algebra_bench SYSTEM PRIVATE "${M4RI_INCLUDE_DIR}" "${NTL_INCLUDE_DIR}")
target_link_libraries(algebra_bench PRIVATE
  lampjudge_warnings fmt::fmt Threads::Threads "${M4RI_LIBRARY}" "${NTL_LIBRARY}")
target_compile_options(algebra_bench PRIVATE -O2)

# A solution as the judge compiles it, but with its main() renamed, so that it can be timed
# without the start of a process.
function(algebra_bench_solution function source)
  add_library(${function} OBJECT EXCLUDE_FROM_ALL "${PROJECT_SOURCE_DIR}/solutions/${source}")
  target_compile_definitions(${function} PRIVATE main=${function})
  target_compile_options(${function} PRIVATE -O2)
  target_link_libraries(algebra_bench PRIVATE ${function})
endfunction()

algebra_bench_solution(bench_grid_array 08-grid-to-grid/array.cpp)
algebra_bench_solution(bench_grid_bitwise 08-grid-to-grid/bitwise.cpp)
algebra_bench_solution(bench_polynomial 09-huge-grid/polynomial.cpp)
