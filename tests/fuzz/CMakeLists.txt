# Each NAME.cpp here defines `void perceptron::fuzz::NAME(std::string_view input)` and becomes fuzz_NAME.
# Its first inputs are in seeds/NAME/, and NAME.dict may list its keywords.
file(GLOB harnesses CONFIGURE_DEPENDS *.cpp)
foreach(harness IN LISTS harnesses)
  cmake_path(GET harness STEM name)
  configure_file(entry.cpp.in ${name}_entry.cpp @ONLY)
  add_executable(fuzz_${name} ${harness} ${CMAKE_CURRENT_BINARY_DIR}/${name}_entry.cpp)
  perceptron_configure(fuzz_${name})
  target_include_directories(fuzz_${name} PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(fuzz_${name} PRIVATE perceptron_app Perceptron::core)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endforeach()
