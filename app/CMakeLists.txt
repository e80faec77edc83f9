file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(fabricscope-cli ${cli_sources})
target_link_libraries(fabricscope-cli PRIVATE workspace CLI11::CLI11)
target_precompile_headers(fabricscope-cli REUSE_FROM core)

# A library, so that the tests can drive the window.
file(GLOB desktop_sources CONFIGURE_DEPENDS desktop/*.cpp desktop/*.h)
list(FILTER desktop_sources EXCLUDE REGEX "/main\\.cpp$")
fabricscope_library(desktop PCH widgets MOC SOURCES ${desktop_sources} PUBLIC views)
add_executable(fabricscope desktop/main.cpp)
target_link_libraries(fabricscope PRIVATE desktop)
target_precompile_headers(fabricscope REUSE_FROM widgets)

add_executable(fabricscope-pdf pdf/main.cpp)
target_link_libraries(fabricscope-pdf PRIVATE widgets)
target_precompile_headers(fabricscope-pdf REUSE_FROM widgets)

set_source_files_properties(cli/commandline.cpp desktop/main.cpp
    PROPERTIES COMPILE_DEFINITIONS FABRICSCOPE_VERSION="${PROJECT_VERSION}")
