# Writes PAGE.gz from PROGRAM.1.in, with the options and commands that CLI lists in place of @OPTIONS@.
set(ENV{LC_ALL} C.UTF-8)
unset(ENV{LANGUAGE})
unset(ENV{FABRICSCOPE_PSEUDO_LOCALE})
execute_process(COMMAND ${CLI} --manual ${PROGRAM}
    OUTPUT_VARIABLE OPTIONS OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
configure_file(${CMAKE_CURRENT_LIST_DIR}/${PROGRAM}.1.in ${PAGE} @ONLY)
execute_process(COMMAND gzip -9nf ${PAGE} COMMAND_ERROR_IS_FATAL ANY)
