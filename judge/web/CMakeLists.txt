# The command line needs none of these, so without them only the web judge is left out.
find_package(SQLiteCpp QUIET)
pkg_check_modules(web_libraries QUIET IMPORTED_TARGET libmicrohttpd libsodium sqlite3)
if(NOT SQLiteCpp_FOUND OR NOT web_libraries_FOUND)
  message(STATUS "Leaving out lampjudge-serve, which needs libmicrohttpd and SQLiteCpp")
  return()
endif()

lampjudge_module(web lampjudge_report SQLiteCpp PkgConfig::web_libraries)
lampjudge_embed(lampjudge_web web_templates templates)
lampjudge_embed(lampjudge_web web_static_files static)
