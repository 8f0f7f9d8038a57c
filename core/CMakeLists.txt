include(${PROJECT_SOURCE_DIR}/cmake/Libraries.cmake)

add_library(perceptron_core STATIC)
add_library(Perceptron::core ALIAS perceptron_core)
perceptron_configure(perceptron_core)
perceptron_precompile(perceptron_core)
if(EMSCRIPTEN)
  # The download has a budget, so only the files with inner loops are compiled for speed.
  string(JOIN | loops /learners/ /analysis/big_integer /analysis/rounded_corral /analysis/signed_rows /data/matrix /data/twister
    /reading/assemble /reading/cell /reading/profile /reading/records /reading/survey /reading/typed_rows /text/numbers
    /training/arithmetic /training/curves /training/loop /training/problem_values /training/scoring)
  set(loops "/perceptron(${loops})")
  add_library(perceptron_loops OBJECT)
  perceptron_configure(perceptron_loops)
  perceptron_precompile(perceptron_loops)
  perceptron_sources(perceptron_loops perceptron ONLY "${loops}")
  target_include_directories(perceptron_loops PRIVATE .)
  target_link_libraries(perceptron_loops PRIVATE nlohmann_json::nlohmann_json FastFloat::fast_float)
  target_sources(perceptron_core PRIVATE $<TARGET_OBJECTS:perceptron_loops>)
  target_compile_options(perceptron_core PRIVATE -Oz)
  perceptron_sources(perceptron_core perceptron EXCEPT "${loops}")
else()
  perceptron_sources(perceptron_core perceptron)
endif()
perceptron_embed(perceptron_core datasets/iris.csv datasets/digits.csv datasets/wine.csv datasets/breast-cancer.csv)
target_include_directories(perceptron_core PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_link_libraries(perceptron_core
  PUBLIC nlohmann_json::nlohmann_json
  PRIVATE $<BUILD_INTERFACE:FastFloat::fast_float>)
