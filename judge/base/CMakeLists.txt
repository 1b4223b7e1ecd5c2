pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
lampjudge_module(base fmt::fmt nlohmann_json::nlohmann_json PkgConfig::sodium Threads::Threads)
