add_executable(penstock)
penstock_sources(penstock .)
target_compile_definitions(penstock PRIVATE PENSTOCK_VERSION="${PROJECT_VERSION}")
target_link_libraries(penstock PRIVATE ui)
qt_add_resources(penstock completion PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                 FILES ${PROJECT_SOURCE_DIR}/resources/desktop/completion.bash)

# An installed program goes on using the environment's libraries. Packaging points it at its own.
set_target_properties(penstock PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS penstock DESTINATION bin)
