file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
fabricscope_library(views PCH widgets MOC SOURCES ${sources} PUBLIC items widgets)
