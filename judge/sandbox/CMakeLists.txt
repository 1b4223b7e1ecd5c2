pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp)
lampjudge_module(sandbox lampjudge_base PkgConfig::seccomp)
