# The target `tidy`: clang-tidy on every source, tests too, and again only when it or a header changes.
# A folder is checked as one unit, since parsing the libraries' headers takes most of the time.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
  core/*.cpp web/*.cpp tests/*.cpp tools/*.cpp)
set(flags -std=c++23 --target=wasm32-unknown-emscripten -msimd128 -fwasm-exceptions
  --sysroot=${EMSCRIPTEN_SYSROOT} -isystem ${EMSCRIPTEN_SYSROOT}/include/c++/v1 -isystem ${EMSCRIPTEN_SYSROOT}/include/compat
  -isystem ${PERCEPTRON_LIBRARY_HEADERS} -isystem $ENV{IMGUI_DIR} -isystem $ENV{IMGUI_DIR}/backends
  -I${PROJECT_SOURCE_DIR} -I${PROJECT_SOURCE_DIR}/core -I${PROJECT_BINARY_DIR}/core -I${PROJECT_BINARY_DIR}/web
  -DIMGUI_USER_CONFIG=\"web/ui/imgui_config.hpp\" -DPROJECT_ROOT=\".\")

foreach(source IN LISTS sources)
  perceptron_unit(${source} unit)
  list(APPEND units ${unit})
  string(APPEND includes_${unit} "#include \"${PROJECT_SOURCE_DIR}/${source}\"\n")
endforeach()
list(REMOVE_DUPLICATES units)

foreach(unit IN LISTS units)
  set(path ${PROJECT_BINARY_DIR}/tidy/${unit})
  file(CONFIGURE OUTPUT ${path}.cpp CONTENT "${includes_${unit}}" @ONLY)
  add_custom_command(OUTPUT ${path}.checked
    COMMAND clang-tidy --quiet --config-file=${PROJECT_SOURCE_DIR}/.clang-tidy ${path}.cpp -- ${flags}
      -Xclang -dependency-file -Xclang ${path}.d -Wp,-MT,${path}.checked
    COMMAND ${CMAKE_COMMAND} -E touch ${path}.checked
    DEPENDS ${path}.cpp .clang-tidy
    DEPFILE ${path}.d
    COMMENT "clang-tidy ${unit}"
    VERBATIM)
  add_custom_target(tidy_${unit} DEPENDS ${path}.checked)
  list(APPEND targets tidy_${unit})
endforeach()
add_custom_target(tidy DEPENDS ${targets})
