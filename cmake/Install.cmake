# `cmake --install`: the core's library and headers, for `find_package(Perceptron)`.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Perceptron)

set_target_properties(perceptron_core PROPERTIES EXPORT_NAME core)
install(TARGETS perceptron_core EXPORT PerceptronTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY core/perceptron TYPE INCLUDE FILES_MATCHING PATTERN "*.hpp")
install(FILES core/datasets/README.md TYPE DOC RENAME datasets.md)
install(EXPORT PerceptronTargets NAMESPACE Perceptron:: DESTINATION ${package})

write_basic_package_version_file(PerceptronConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/PerceptronConfig.cmake ${PROJECT_BINARY_DIR}/PerceptronConfigVersion.cmake DESTINATION ${package})
