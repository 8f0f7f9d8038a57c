cmake_minimum_required(VERSION 3.25)
project(Perceptron VERSION 0.1.0 LANGUAGES CXX)

option(PERCEPTRON_TESTS "Build the native tests" ${PROJECT_IS_TOP_LEVEL})

# clang-tidy cannot read the flags that scanning for modules adds.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_EXTENSIONS OFF)
include(cmake/Targets.cmake)

add_subdirectory(core)
if(PROJECT_IS_TOP_LEVEL)
  if(EMSCRIPTEN OR PERCEPTRON_TESTS)
    add_subdirectory(web)
  endif()
  if(EMSCRIPTEN)
    include(cmake/Tidy.cmake)
  elseif(PERCEPTRON_FUZZ)
    add_subdirectory(tests/fuzz)
  elseif(PERCEPTRON_TESTS)
    enable_testing()
    add_subdirectory(tests)
  endif()
endif()
