# Untested.
set(doc_dir doc)
set_target_properties(fabricscope PROPERTIES WIN32_EXECUTABLE ON)
cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH compiler_dir)
install(TARGETS ${programs}
    RUNTIME_DEPENDENCIES DIRECTORIES ${compiler_dir}
        PRE_EXCLUDE_REGEXES "^api-ms-" "^ext-ms-" POST_EXCLUDE_REGEXES "[/\\][Ss]ystem32[/\\]"
    RUNTIME DESTINATION bin)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE fabricscope-collect DESTINATION ${doc_dir})

# windeployqt leaves out the offscreen plugin, which fabricscope-pdf needs.
install(FILES $<TARGET_FILE:Qt6::QOffscreenIntegrationPlugin> DESTINATION bin/platforms)
install(CODE [[
    execute_process(COMMAND "$<TARGET_FILE:Qt6::windeployqt>" ${CMAKE_INSTALL_PREFIX}/bin/fabricscope.exe
        COMMAND_ERROR_IS_FATAL ANY)
]])

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_PACKAGE_INSTALL_DIRECTORY Fabricscope)
set(CPACK_PACKAGE_EXECUTABLES fabricscope Fabricscope)
set(CPACK_NSIS_DISPLAY_NAME Fabricscope)
set(CPACK_NSIS_MODIFY_PATH ON)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS [[
    WriteRegStr SHCTX "Software\Classes\.fscase" "" "Fabricscope.Case"
    WriteRegStr SHCTX "Software\Classes\Fabricscope.Case" "" "Fabricscope case"
    WriteRegStr SHCTX "Software\Classes\Fabricscope.Case\shell\open\command" "" '"$INSTDIR\bin\fabricscope.exe" "%1"'
]])
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS [[
    DeleteRegKey SHCTX "Software\Classes\.fscase"
    DeleteRegKey SHCTX "Software\Classes\Fabricscope.Case"
]])
