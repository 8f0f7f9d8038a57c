# Checks that run again only when a source or one of its headers changes. Also writes
# compile_commands.json for editors, since CMake's own would list the unity files and not the sources.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
  core/*.cpp web/*.cpp tests/*.cpp tools/*.cpp)
set(flags -std=c++23 --target=wasm32-unknown-emscripten -msimd128 -fwasm-exceptions
  --sysroot=${EMSCRIPTEN_SYSROOT} -isystem ${EMSCRIPTEN_SYSROOT}/include/c++/v1 -isystem ${EMSCRIPTEN_SYSROOT}/include/compat
  -isystem ${PERCEPTRON_LIBRARY_HEADERS} -isystem $ENV{IMGUI_DIR} -isystem $ENV{IMGUI_DIR}/backends
  -I${PROJECT_SOURCE_DIR} -I${PROJECT_SOURCE_DIR}/core -I${PROJECT_BINARY_DIR}/core -I${PROJECT_BINARY_DIR}/web
  -DIMGUI_USER_CONFIG=\"web/ui/imgui_config.hpp\" -DPROJECT_ROOT=\".\")

# The project's headers that a file includes, directly or not.
function(perceptron_headers_of file result)
  get_property(headers GLOBAL PROPERTY headers_of_${file})
  if(NOT headers)
    set(headers ${file})
    file(STRINGS ${file} lines REGEX "^#include \"perceptron/")
    list(TRANSFORM lines REPLACE "^#include \"([^\"]+)\".*" "\\1")
    list(TRANSFORM lines PREPEND core/)
    foreach(header IN LISTS lines)
      perceptron_headers_of(${header} more)
      list(APPEND headers ${more})
    endforeach()
    list(REMOVE_DUPLICATES headers)
    set_property(GLOBAL PROPERTY headers_of_${file} ${headers})
  endif()
  set(${result} ${headers} PARENT_SCOPE)
endfunction()

# The target `alone` compiles each file of the core by itself, as other projects do, since a unity build hides a missing
# include. A file starts from the precompiled libraries, or from the last of these headers that it includes anyway.
set(bases core/perceptron/training/problem.hpp core/perceptron/training/run.hpp)
set(alone ${PROJECT_BINARY_DIR}/alone)
set(clang $ENV{CONDA_PREFIX}/bin/clang++ --no-default-config ${flags} -Wall -Wextra -Wno-missing-field-initializers)

function(perceptron_lint_precompile name text)
  set(header ${alone}/${name})
  file(CONFIGURE OUTPUT ${header} CONTENT "${text}\n")
  list(TRANSFORM ARGN PREPEND "-include-pch;" OUTPUT_VARIABLE earlier)
  add_custom_command(OUTPUT ${header}.pch
    COMMAND ${clang} -Werror ${earlier} -fpch-instantiate-templates -MMD -MF ${header}.d -x c++-header ${header} -o ${header}.pch
    DEPENDS ${header} ${ARGN}
    DEPFILE ${header}.d
    VERBATIM)
endfunction()

list(TRANSFORM PERCEPTRON_PRECOMPILED REPLACE "<.+>" "#include \\0" OUTPUT_VARIABLE includes)
list(JOIN includes "\n" includes)
# The function is never called. It has JSON's templates instantiated once.
perceptron_lint_precompile(libraries "${includes}
inline nlohmann::json instantiated(nlohmann::json j) { return {j.dump(), j[\"\"] == j.at(0), j.get<std::string>(), 1, 1.0}; }")
foreach(base IN LISTS bases)
  perceptron_lint_precompile(${base} "#include <${base}>" ${alone}/libraries.pch)
endforeach()

file(GLOB_RECURSE core_sources RELATIVE ${PROJECT_SOURCE_DIR} core/*.cpp)
foreach(source IN LISTS core_sources)
  string(MAKE_C_IDENTIFIER ${source} name)
  set(checked ${alone}/${name})
  set(path ${PROJECT_SOURCE_DIR}/${source})
  perceptron_headers_of(${source} headers)
  set(start ${alone}/libraries.pch)
  foreach(base IN LISTS bases)
    if(base IN_LIST headers)
      set(start ${alone}/${base}.pch)
    endif()
  endforeach()
  add_custom_command(OUTPUT ${checked}
    COMMAND ${clang} -Werror -include-pch ${start} -fsyntax-only -MMD -MF ${checked}.d -MT ${checked} ${path}
    COMMAND ${CMAKE_COMMAND} -E touch ${checked}
    DEPENDS ${source} ${start}
    DEPFILE ${checked}.d
    COMMENT "Compiling ${source} alone"
    VERBATIM)
  list(APPEND all_checked ${checked})
endforeach()
add_custom_target(alone DEPENDS ${all_checked})

list(TRANSFORM clang REPLACE "\"" "\\\\\"" OUTPUT_VARIABLE arguments)
list(JOIN arguments "\", \"" arguments)
foreach(source IN LISTS sources)
  set(path ${PROJECT_SOURCE_DIR}/${source})
  list(APPEND commands
    "{\"directory\": \"${PROJECT_SOURCE_DIR}\", \"file\": \"${path}\", \"arguments\": [\"${arguments}\", \"-c\", \"${path}\"]}")
endforeach()
list(JOIN commands ",\n" commands)
file(WRITE ${PROJECT_SOURCE_DIR}/build/compile_commands.json "[\n${commands}\n]\n")

# The target `tidy` runs clang-tidy on large units, since the headers take most of its time.
set(PERCEPTRON_LARGE_UNITS ON)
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
