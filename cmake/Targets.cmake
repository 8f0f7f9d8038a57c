if(EMSCRIPTEN)
  # Every lambda's type name would be part of the download.
  add_compile_options(-fno-rtti -DEMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
  add_link_options(-fno-rtti)
  option(PERCEPTRON_QUICK_LINK "Link in seconds, to larger and slower WebAssembly with function names" $ENV{QUICK})
  if(PERCEPTRON_QUICK_LINK)
    add_link_options(-O1 --profiling-funcs)
  else()
    add_compile_options(-flto)
    add_link_options(-flto -Oz)
    # Beside such a link, a longer rebuild hardly counts.
    set(PERCEPTRON_LARGE_UNITS ON)
  endif()
endif()

# What all of the project's own targets share.
function(perceptron_configure target)
  target_compile_features(${target} PUBLIC cxx_std_23)
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Fused multiply-add would round differently from WebAssembly.
    target_compile_options(${target} PRIVATE -ffp-contract=off -Wall -Wextra -Wno-missing-field-initializers)
  endif()
endfunction()

# Parses the standard library and JSON once a target, not once a file.
set(PERCEPTRON_PRECOMPILED <algorithm> <chrono> <functional> <map> <memory> <optional> <random> <ranges> <set> <span>
  <string> <variant> <vector> <nlohmann/json.hpp>)
function(perceptron_precompile target)
  if(PROJECT_IS_TOP_LEVEL AND NOT PERCEPTRON_LARGE_UNITS)
    target_precompile_headers(${target} PRIVATE ${PERCEPTRON_PRECOMPILED} ${ARGN})
    # Without the date in it, a compiler cache can keep the result.
    target_compile_options(${target} PRIVATE "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
  endif()
endfunction()

# Names the unit that a source joins in a unity build and under clang-tidy: its folder. Large units span a layer's
# folders. They share their templates, so a whole build takes half as long, and a rebuild longer.
option(PERCEPTRON_LARGE_UNITS "Compile each layer as one unit, not each folder")
function(perceptron_unit source result)
  cmake_path(GET source PARENT_PATH folder)
  string(REPLACE "${PROJECT_SOURCE_DIR}/" "" folder ${folder})
  if(PERCEPTRON_LARGE_UNITS)
    if(folder MATCHES "^(core/perceptron/(numerics|reading)|core|web/module)")
      set(folder ${CMAKE_MATCH_1})
    elseif(folder MATCHES "/views$|^web/figures")
      set(folder web/views)
    elseif(folder MATCHES "^web/(app|shared|features|registry)")
      set(folder web/app)
    elseif(folder MATCHES "^web/")
      set(folder web/page)
    endif()
  endif()
  string(MAKE_C_IDENTIFIER ${folder} name)
  set(${result} ${name} PARENT_SCOPE)
endfunction()

# Adds every .cpp file below the given folders, or with FLAT only in them.
function(perceptron_sources target)
  cmake_parse_arguments(PARSE_ARGV 1 given "FLAT" "" "")
  list(TRANSFORM given_UNPARSED_ARGUMENTS APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
  if(given_FLAT)
    file(GLOB sources CONFIGURE_DEPENDS ${patterns})
  else()
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  endif()
  target_sources(${target} PRIVATE ${sources})
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS sources)
    perceptron_unit(${source} unit)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${unit})
  endforeach()
endfunction()

# Lets `#include "embedded/NAME.inc"` stand for a file's text, as a string_view literal.
function(perceptron_embed target)
  foreach(path IN LISTS ARGN)
    cmake_path(GET path FILENAME name)
    file(READ ${path} text)
    file(CONFIGURE OUTPUT embedded/${name}.inc CONTENT "R\"embedded(@text@)embedded\"sv\n" @ONLY)
  endforeach()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
endfunction()
