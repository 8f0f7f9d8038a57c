# The target `tidy`: clang-tidy on every source, tests too, and again only when it or a header changes.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
  core/*.cpp web/*.cpp tests/*.cpp tools/*.cpp)
set(flags -std=c++23 --target=wasm32-unknown-emscripten -msimd128 -fwasm-exceptions
  --sysroot=${EMSCRIPTEN_SYSROOT} -isystem ${EMSCRIPTEN_SYSROOT}/include/c++/v1 -isystem ${EMSCRIPTEN_SYSROOT}/include/compat
  -isystem ${PERCEPTRON_LIBRARY_HEADERS} -isystem ${IMGUI_DIR} -isystem ${IMGUI_DIR}/backends
  -I${PROJECT_SOURCE_DIR} -I${PROJECT_SOURCE_DIR}/core -I${PROJECT_BINARY_DIR}/core -I${PROJECT_BINARY_DIR}/web
  "-DIMGUI_USER_CONFIG=<web/ui/imgui_config.hpp>" -DPROJECT_ROOT=\".\")
foreach(source IN LISTS sources)
  set(stamp ${PROJECT_BINARY_DIR}/tidy/${source}.checked)
  cmake_path(GET stamp PARENT_PATH folder)
  file(MAKE_DIRECTORY ${folder})
  add_custom_command(OUTPUT ${stamp}
    COMMAND clang-tidy --quiet ${PROJECT_SOURCE_DIR}/${source} -- ${flags}
      -Xclang -dependency-file -Xclang ${stamp}.d -Wp,-MT,${stamp}
    COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
    DEPENDS ${source} .clang-tidy
    DEPFILE ${stamp}.d
    COMMENT "clang-tidy ${source}"
    VERBATIM)
  list(APPEND stamps ${stamp})
endforeach()
add_custom_target(tidy DEPENDS ${stamps})
