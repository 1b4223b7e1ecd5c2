pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-cpp)
lampjudge_module(problem lampjudge_base PkgConfig::yaml)
