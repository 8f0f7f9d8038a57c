# The app and the features' logic draw nothing, so the native tests build them too.
file(GLOB features CONFIGURE_DEPENDS features/*)
list(TRANSFORM features APPEND /views OUTPUT_VARIABLE views)
add_library(perceptron_app STATIC)
perceptron_configure(perceptron_app)
perceptron_precompile(perceptron_app)
perceptron_sources(perceptron_app app shared registry ${features} FLAT)
target_include_directories(perceptron_app PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(perceptron_app PUBLIC Perceptron::core)
perceptron_embed(perceptron_app ${PROJECT_SOURCE_DIR}/examples/examples.json)

# The list of lessons in app/examples.cpp. The number that starts a file's name gives its place.
file(GLOB lessons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/lessons/*.json)
list(SORT lessons COMPARE NATURAL)
perceptron_embed(perceptron_app ${lessons})
list(TRANSFORM lessons REPLACE ".*/([0-9]+-(.*)[.]json)" "lessonFrom(\"\\2\",\n#include \"embedded/\\1.inc\"\n),")
list(JOIN lessons "\n" lessons)
file(CONFIGURE OUTPUT embedded/lessons.inc CONTENT "${lessons}\n")

if(NOT EMSCRIPTEN)
  return()
endif()

function(perceptron_wasm target)
  add_executable(${target})
  perceptron_configure(${target})
  perceptron_precompile(${target} <emscripten/bind.h>)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
  set_target_properties(${target} PROPERTIES SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  # The shell hands over the compiled module, so the glue needs no loader of its own.
  target_link_options(${target} PRIVATE -lembind --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker
    -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=1MB
    -sINCOMING_MODULE_JS_API=instantiateWasm,locateFile,canvas)
endfunction()

perceptron_wasm(core)
perceptron_sources(core module)
target_link_libraries(core PRIVATE Perceptron::core)

set(imgui_folder $ENV{IMGUI_DIR})
add_library(imgui STATIC ${imgui_folder}/imgui.cpp ${imgui_folder}/imgui_draw.cpp ${imgui_folder}/imgui_tables.cpp
  ${imgui_folder}/imgui_widgets.cpp ${imgui_folder}/backends/imgui_impl_opengl3.cpp)
set_target_properties(imgui PROPERTIES UNITY_BUILD OFF CXX_STANDARD 23)
target_include_directories(imgui SYSTEM PUBLIC ${imgui_folder} ${imgui_folder}/backends)
target_include_directories(imgui PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_definitions(imgui PUBLIC IMGUI_USER_CONFIG="web/ui/imgui_config.hpp"
  PRIVATE glGetIntegerv=glGetIntegervWithoutWaiting)

perceptron_wasm(playground)
perceptron_sources(playground figures page plot ui ${views})
target_link_libraries(playground PRIVATE perceptron_app imgui)
target_link_options(playground PRIVATE -sUSE_GLFW=3 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2)

# The page must arrive quickly, and its time goes into the core.
foreach(target core imgui perceptron_app playground)
  target_compile_options(${target} PRIVATE -Oz)
endforeach()
