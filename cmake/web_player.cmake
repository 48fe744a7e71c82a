# Builds the page of `./run web` into the programs, if it is there.
set(DRIFTLESS_WEB_PLAYER ${PROJECT_SOURCE_DIR}/build-web/player.html CACHE FILEPATH "The player of exported web pages")
file(GLOB playerFile CONFIGURE_DEPENDS ${DRIFTLESS_WEB_PLAYER})
set(player "")
if(playerFile)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${playerFile})
    file(READ ${playerFile} player)
endif()
set(webPlayerSource ${CMAKE_CURRENT_BINARY_DIR}/web_player.cpp)
file(CONFIGURE OUTPUT ${webPlayerSource} @ONLY CONTENT [[
#include <string_view>
namespace driftless {
std::string_view builtInWebPlayer() { return R"player(@player@)player"; }
}
]])
set_source_files_properties(${webPlayerSource} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
