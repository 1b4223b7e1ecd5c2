# The five after libarchive are what its zip format uses.
lampjudge_library(base_libraries archive nettle lzma zstd bz2 z sodium utf8proc)
lampjudge_module(base fmt::fmt nlohmann_json::nlohmann_json base_libraries Threads::Threads)
