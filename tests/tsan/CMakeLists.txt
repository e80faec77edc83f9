add_library(tsansupport OBJECT clone.cpp qthandovers.cpp)
target_link_libraries(tsansupport PRIVATE Qt6::Core)
target_compile_options(tsansupport PRIVATE -fno-sanitize=thread)
set(wrapped
    _ZN11QThreadPool5startEP9QRunnablei
    _ZN11QThreadPool5startESt8functionIFvvEEi
    _ZN11QThreadPool11waitForDoneEi
    _ZN20QFutureInterfaceBase13waitForResultEi
    _ZN20QFutureInterfaceBase14reportFinishedEv
    _ZNK20QFutureInterfaceBase6derefTEv)
list(TRANSFORM wrapped PREPEND LINKER:--wrap=)
target_link_options(tsansupport INTERFACE ${wrapped})
foreach(program fabricscope fabricscope-cli fabricscope-tests)
    target_link_libraries(${program} PRIVATE tsansupport)
endforeach()
