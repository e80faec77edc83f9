find_package(Qt6 REQUIRED COMPONENTS PrintSupport Test)
find_library(QCUSTOMPLOT_LIBRARY QCustomPlotQt6 REQUIRED)
find_package(benchmark REQUIRED)
find_package(rapidcheck REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(support STATIC ${support_sources})
target_link_libraries(support PUBLIC desktop Qt6::Test Qt6::Network rapidcheck)
target_compile_definitions(support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}" PROGRAM_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
target_precompile_headers(support PRIVATE ${FABRICSCOPE_COMMON_HEADERS} <tl/expected.hpp> <QJsonArray> <QJsonObject>
    <QProcess> <QTemporaryDir> <QTest> <QtConcurrentRun>)

# One program holds every test, which keeps linking short. Each test_NAME.cpp is one CTest test.
file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.cpp)
add_executable(fabricscope-tests main.cpp ${test_sources})
target_link_libraries(fabricscope-tests PRIVATE support SQLiteCpp)
target_precompile_headers(fabricscope-tests REUSE_FROM support)
set_target_properties(fabricscope-tests PROPERTIES AUTOMOC ON)

foreach(source IN LISTS test_sources)
    string(REGEX REPLACE "test_(.*)\\.cpp$" "\\1" name ${source})
    cmake_path(GET source FILENAME file)
    set(launcher "")
    if(name STREQUAL "live/realslurm")
        set(launcher ${CMAKE_CURRENT_SOURCE_DIR}/live/with-slurm)
    endif()
    add_test(NAME ${name} COMMAND ${launcher} $<TARGET_FILE:fabricscope-tests> ${file})
    set_tests_properties(${name} PROPERTIES TIMEOUT 900)
    if(name MATCHES "^live/")
        set_tests_properties(${name} PROPERTIES LABELS live)
    endif()
endforeach()

file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.cpp bench/*.h)
add_executable(fabricscope-bench ${bench_sources})
target_link_libraries(fabricscope-bench PRIVATE support benchmark::benchmark Qt6::PrintSupport ${QCUSTOMPLOT_LIBRARY})
set_source_files_properties(bench/drawing.cpp PROPERTIES COMPILE_DEFINITIONS QCUSTOMPLOT_USE_LIBRARY)
target_precompile_headers(fabricscope-bench REUSE_FROM support)

