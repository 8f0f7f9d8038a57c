find_package(Catch2 3 CONFIG REQUIRED)
include(Catch)

function(perceptron_tests target folder)
  add_executable(${target})
  perceptron_configure(${target})
  perceptron_precompile(${target} <catch2/catch_test_macros.hpp>)
  perceptron_sources(${target} ${folder})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
  target_compile_definitions(${target} PRIVATE PROJECT_ROOT="${PROJECT_SOURCE_DIR}")
  # Optimising the tests themselves would take far longer than it saves.
  target_compile_options(${target} PRIVATE -O0)
  target_link_libraries(${target} PRIVATE Catch2::Catch2WithMain ${ARGN})
  catch_discover_tests(${target})
endfunction()

perceptron_tests(core_tests core Perceptron::core)
perceptron_tests(app_tests app perceptron_app)
target_sources(app_tests PRIVATE core/training/reference.cpp)

add_executable(native_train native/train.cpp)
perceptron_configure(native_train)
target_link_libraries(native_train PRIVATE Perceptron::core)

add_subdirectory(packages)
