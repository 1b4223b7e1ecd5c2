# Puts in the tarball every shared library that a machine with just g++ may lack.

if(NOT CPACK_GENERATOR STREQUAL TGZ)
  return()
endif()
file(GLOB executables "${CPACK_TEMPORARY_DIRECTORY}/bin/*")
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${executables} RESOLVED_DEPENDENCIES_VAR libraries
  PRE_EXCLUDE_REGEXES "^(ld-linux.*|libc|libm|libgcc_s|libstdc[+][+])[.]so")
file(COPY ${libraries} DESTINATION "${CPACK_TEMPORARY_DIRECTORY}/lib/lampjudge" FOLLOW_SYMLINK_CHAIN)
