include(GNUInstallDirs)
set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

# Every system installs these into one folder, since the first two look for the third beside themselves.
set(programs fabricscope fabricscope-cli fabricscope-pdf)

set(CPACK_PACKAGE_NAME fabricscope)
set(CPACK_PACKAGE_VENDOR "The Fabricscope project")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_VERBATIM_VARIABLES ON)

# Each of these sets doc_dir.
if(APPLE)
    include(macos/package.cmake)
elseif(WIN32)
    include(windows/package.cmake)
else()
    include(linux/install.cmake)
    include(debian/package.cmake)
endif()
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md debian/copyright DESTINATION ${doc_dir})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${doc_dir})

include(CPack)
