pkg_check_modules(base_libraries REQUIRED IMPORTED_TARGET libarchive libsodium libutf8proc)
lampjudge_module(base
  fmt::fmt nlohmann_json::nlohmann_json PkgConfig::base_libraries Threads::Threads)
