file(GLOB sources ${SOURCE}/*.c)
add_library(z STATIC ${sources})
install(TARGETS z)
install(FILES ${SOURCE}/zlib.h ${SOURCE}/zconf.h TYPE INCLUDE)
