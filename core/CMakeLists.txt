include(${PROJECT_SOURCE_DIR}/cmake/Libraries.cmake)

add_library(perceptron_core STATIC)
add_library(Perceptron::core ALIAS perceptron_core)
perceptron_configure(perceptron_core)
perceptron_precompile(perceptron_core)
if(EMSCRIPTEN)
  # A precompiled header fits one optimisation level, so each level is a target.
  function(perceptron_compile_at level)
    set(target perceptron_${level})
    add_library(${target} OBJECT)
    perceptron_configure(${target})
    perceptron_precompile(${target})
    perceptron_sources(${target} ${ARGN})
    target_compile_options(${target} PRIVATE -${level})
    target_include_directories(${target} PRIVATE . ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${target} PRIVATE nlohmann_json::nlohmann_json FastFloat::fast_float)
    target_sources(perceptron_core PRIVATE $<TARGET_OBJECTS:${target}>)
  endfunction()

  # The page downloads all of this before it starts. So training's inner loops and the reader's work on each cell are
  # compiled for speed, other folders that pass over all the data for speed and size alike, and the rest for size. So
  # are the wordy files of any folder.
  set(fast perceptron/vectors perceptron/numerics)
  set(balanced analysis checking data inputs learning models reading text training)
  list(TRANSFORM balanced PREPEND perceptron/)
  file(GLOB small CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} perceptron/*)
  list(REMOVE_ITEM small ${fast} ${balanced})
  set(wordy "/(catalogue|error|formula|json|measured|options|problem|setting|step_card|text|typed)[a-z_]*[.]cpp$")
  set(per_cell "/reading/(cell|cell_column|libsvm|profile|records|slots|strings|table)[.]cpp$")
  perceptron_compile_at(O3 ${fast} EXCEPT ${wordy})
  perceptron_sources(perceptron_O3 perceptron/reading ONLY ${per_cell})
  perceptron_compile_at(Os ${balanced} EXCEPT "${wordy}|${per_cell}")
  perceptron_sources(perceptron_core ${fast} ${balanced} ONLY ${wordy})
  perceptron_sources(perceptron_core ${small})
  target_compile_options(perceptron_core PRIVATE -Oz)
else()
  perceptron_sources(perceptron_core perceptron)
endif()
perceptron_embed(perceptron_core datasets/iris.csv datasets/digits.csv datasets/wine.csv datasets/breast-cancer.csv
  datasets/reviews.tsv)
target_include_directories(perceptron_core PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_link_libraries(perceptron_core
  PUBLIC nlohmann_json::nlohmann_json
  PRIVATE $<BUILD_INTERFACE:FastFloat::fast_float>)
