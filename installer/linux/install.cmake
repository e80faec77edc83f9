set(doc_dir ${CMAKE_INSTALL_DATADIR}/doc/fabricscope)

# The links are relative, so that the tree works wherever it is unpacked. They keep fabricscope-pdf off the PATH.
set(program_dir ${CMAKE_INSTALL_LIBEXECDIR}/fabricscope)
install(TARGETS ${programs} DESTINATION ${program_dir})
cmake_path(RELATIVE_PATH program_dir BASE_DIRECTORY ${CMAKE_INSTALL_BINDIR} OUTPUT_VARIABLE from_bin)
foreach(program fabricscope fabricscope-cli)
    file(CREATE_LINK ${from_bin}/${program} ${CMAKE_CURRENT_BINARY_DIR}/${program} SYMBOLIC)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${program} TYPE BIN)
endforeach()
install(PROGRAMS fabricscope-collect TYPE BIN)

install(FILES linux/fabricscope.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES linux/fabricscope.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES linux/org.example.fabricscope.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/fabricscope.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
