cmake_minimum_required(VERSION 3.22)
project(lampjudge VERSION 0.1.0 LANGUAGES CXX)

option(LAMPJUDGE_TESTS "Build the tests" OFF)
option(LAMPJUDGE_WERROR "Treat warnings as errors" OFF)
option(LAMPJUDGE_SANITIZE "Build with ASan and UBSan" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(LAMPJUDGE_TESTS)
  enable_testing()
endif()

include(judge/cmake/targets.cmake)
include(judge/cmake/kit.cmake)
add_subdirectory(judge)
