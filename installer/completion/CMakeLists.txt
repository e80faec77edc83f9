if(NOT UNIX)
    return()
endif()

# Each script asks "fabricscope-cli --complete", so none lists a command or an option.
include(GNUInstallDirs)
foreach(program fabricscope fabricscope-cli)
    install(FILES fabricscope.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME ${program})
    install(FILES fabricscope.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d RENAME ${program}.fish)
endforeach()
install(FILES fabricscope.zsh DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions RENAME _fabricscope)
