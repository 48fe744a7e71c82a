# CPack runs this once the files of the Debian package are staged.
execute_process(COMMAND ${CMAKE_CURRENT_LIST_DIR}/../scripts/package/debian_files.sh
                        ${CPACK_TEMPORARY_DIRECTORY}/usr ${CPACK_PACKAGE_VERSION} ${CPACK_PACKAGE_CONTACT}
                COMMAND_ERROR_IS_FATAL ANY)
