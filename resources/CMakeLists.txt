# What `cmake --install` puts beside the program. The translations and the manual are compiled in as well.
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION share/doc/penstock)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION share/doc/penstock)
install(DIRECTORY examples DESTINATION share/penstock)

if(LINUX)
    install(FILES desktop/penstock.desktop DESTINATION share/applications)
    install(FILES icons/penstock.svg DESTINATION share/icons/hicolor/scalable/apps)
    set(completion ${CMAKE_CURRENT_BINARY_DIR}/penstock)
    install(CODE "execute_process(COMMAND [[$<TARGET_FILE:penstock>]] completion OUTPUT_FILE [[${completion}]]
                                  COMMAND_ERROR_IS_FATAL ANY)")
    install(FILES ${completion} DESTINATION share/bash-completion/completions)
endif()
