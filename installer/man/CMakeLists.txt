if(NOT UNIX)
    return()
endif()

include(GNUInstallDirs)
foreach(program fabricscope fabricscope-cli fabricscope-collect)
    set(page ${PROJECT_BINARY_DIR}/man/man1/${program}.1)
    add_custom_command(OUTPUT ${page}.gz
        COMMAND ${CMAKE_COMMAND} -DCLI=$<TARGET_FILE:fabricscope-cli> -DPROGRAM=${program} -DVERSION=${PROJECT_VERSION}
            -DPAGE=${page} -P ${CMAKE_CURRENT_SOURCE_DIR}/page.cmake
        DEPENDS fabricscope-cli page.cmake ${program}.1.in
        VERBATIM)
    list(APPEND pages ${page}.gz)
endforeach()
add_custom_target(manual ALL DEPENDS ${pages})
install(FILES ${pages} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
