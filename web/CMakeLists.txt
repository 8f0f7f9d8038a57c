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
