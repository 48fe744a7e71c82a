file(CONFIGURE OUTPUT config.h CONTENT "#define GETTEXT_PACKAGE \"libexif\"\n#define HAVE_LOCALTIME_S 1\n")
file(CONFIGURE OUTPUT libexif/_stdint.h CONTENT "#include <stdint.h>\n")
file(CONFIGURE OUTPUT libexif.pc CONTENT [[
Name: libexif
Description: Reads EXIF data
Version: 0.6
Libs: -L@CMAKE_INSTALL_PREFIX@/lib -lexif
Cflags: -I@CMAKE_INSTALL_PREFIX@/include
]])

file(GLOB_RECURSE sources ${SOURCE}/libexif/*.c)
file(GLOB headers ${SOURCE}/libexif/*.h)
add_library(exif STATIC ${sources})
target_include_directories(exif PRIVATE ${SOURCE} ${PROJECT_BINARY_DIR})
install(TARGETS exif)
install(FILES ${headers} ${PROJECT_BINARY_DIR}/libexif/_stdint.h DESTINATION include/libexif)
install(FILES ${PROJECT_BINARY_DIR}/libexif.pc DESTINATION lib/pkgconfig)
