find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)

if(LAMPJUDGE_TESTS)
  find_package(GTest REQUIRED)
  add_custom_target(tests)
  add_custom_target(unit_tests)
endif()

# A module uses only those before it.
add_subdirectory(base)
add_subdirectory(sandbox)
add_subdirectory(toolchain)
add_subdirectory(problem)
add_subdirectory(judging)
add_subdirectory(testset)
add_subdirectory(explain)
add_subdirectory(authoring)
add_subdirectory(grading)
add_subdirectory(report)
add_subdirectory(cli)

if(LAMPJUDGE_TESTS)
  add_subdirectory(tests)
endif()

add_subdirectory(bench/algebra)
add_subdirectory(bench/judge)

if(LAMPJUDGE_TESTS)
  add_subdirectory(kit_tests)
endif()
