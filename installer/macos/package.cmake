# Untested. The bundle is put together on installing, so that build/bin is the same on every system.
set(contents Fabricscope.app/Contents)
set(doc_dir ${contents}/Resources)
configure_file(macos/Info.plist.in Info.plist @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/Info.plist DESTINATION ${contents})
install(TARGETS ${programs} DESTINATION ${contents}/MacOS)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE fabricscope-collect DESTINATION ${doc_dir})

# macdeployqt leaves out the offscreen plugin, which fabricscope-pdf needs.
install(FILES $<TARGET_FILE:Qt6::QOffscreenIntegrationPlugin> DESTINATION ${contents}/PlugIns/platforms)
install(CODE [[
    set(bundle $ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/Fabricscope.app)
    execute_process(COMMAND "$<TARGET_FILE:Qt6::macdeployqt>" ${bundle}
        -executable=${bundle}/Contents/MacOS/fabricscope-cli -executable=${bundle}/Contents/MacOS/fabricscope-pdf
        -executable=${bundle}/Contents/PlugIns/platforms/$<TARGET_FILE_NAME:Qt6::QOffscreenIntegrationPlugin>
        COMMAND_ERROR_IS_FATAL ANY)
]])

set(CPACK_GENERATOR DragNDrop)
set(CPACK_DMG_VOLUME_NAME Fabricscope)
