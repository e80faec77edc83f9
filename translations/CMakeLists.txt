# Every fabricscope_LANGUAGE.ts here is built into both programs. docs/translations.md has the rest.
file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
file(CONFIGURE OUTPUT empty.cpp CONTENT "") # a library needs a source, and resources are not one
add_library(translations STATIC ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
target_link_libraries(translations PRIVATE Qt6::Core)
qt_add_lrelease(translations TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent -removeidentical)
qt_add_resources(translations catalogues PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled} OPTIONS --no-compress)
target_link_libraries(fabricscope PRIVATE translations)
target_link_libraries(fabricscope-cli PRIVATE translations)

add_custom_target(update_translations
    COMMAND ${CMAKE_COMMAND} -DLUPDATE=$<TARGET_FILE:Qt6::lupdate> -P ${CMAKE_CURRENT_SOURCE_DIR}/update.cmake
    VERBATIM USES_TERMINAL)
