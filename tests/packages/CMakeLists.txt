# Installs the core, then builds and runs a program that knows only the installed copy.
set(scratch ${CMAKE_CURRENT_BINARY_DIR}/scratch)
string(TOUPPER "${CMAKE_BUILD_TYPE}" type)

add_test(NAME package.clean COMMAND ${CMAKE_COMMAND} -E rm -rf ${scratch})
add_test(NAME package.install COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --prefix ${scratch}/prefix)
add_test(NAME package.find COMMAND ${CMAKE_CTEST_COMMAND}
  --build-and-test ${CMAKE_CURRENT_SOURCE_DIR}/installed ${scratch}/build --build-generator ${CMAKE_GENERATOR}
  --build-options -DCMAKE_PREFIX_PATH=${scratch}/prefix -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}
    "-DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${type}}"
  --test-command consumer)

set_tests_properties(package.clean PROPERTIES FIXTURES_SETUP empty)
set_tests_properties(package.install PROPERTIES FIXTURES_REQUIRED empty FIXTURES_SETUP installed)
set_tests_properties(package.find PROPERTIES FIXTURES_REQUIRED installed PASS_REGULAR_EXPRESSION "1518 updates")
