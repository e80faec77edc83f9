find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Charts Network Concurrent Svg LinguistTools)
find_package(PkgConfig REQUIRED)
find_package(Protobuf REQUIRED)
foreach(package CLI11 fmt LibArchive simdjson Snappy SQLiteCpp tl-expected yaml-cpp zstd)
    find_package(${package} REQUIRED)
endforeach()
pkg_check_modules(graphviz REQUIRED IMPORTED_TARGET libgvc libcgraph)
pkg_check_modules(isal REQUIRED IMPORTED_TARGET libisal)
pkg_check_modules(re2 REQUIRED IMPORTED_TARGET re2)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
find_library(CSV_LIBRARY csv REQUIRED)

# RE2's pkg-config file may ask for an older language standard, and its flags must not split the shared headers.
set_target_properties(PkgConfig::re2 PROPERTIES INTERFACE_COMPILE_OPTIONS "")
