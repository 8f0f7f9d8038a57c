include(${PROJECT_SOURCE_DIR}/cmake/Libraries.cmake)

add_library(perceptron_core STATIC)
add_library(Perceptron::core ALIAS perceptron_core)
perceptron_configure(perceptron_core)
perceptron_precompile(perceptron_core)
perceptron_sources(perceptron_core perceptron)
perceptron_embed(perceptron_core datasets/iris.csv datasets/digits.csv datasets/wine.csv datasets/breast-cancer.csv)
target_include_directories(perceptron_core PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_link_libraries(perceptron_core
  PUBLIC nlohmann_json::nlohmann_json
  PRIVATE $<BUILD_INTERFACE:FastFloat::fast_float>)
