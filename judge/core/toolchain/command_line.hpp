// Turns a language's command templates into commands for the sandbox.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "sandbox/sandbox.hpp"
#include "toolchain/language.hpp"
#include "toolchain/tool.hpp"

namespace lampjudge {

// A word that is just one placeholder becomes any number of words.
using Placeholders = std::map<std::string, std::vector<std::string>>;

// Throws a Fault that says what to install.
Tool require_tool(const std::string& name, const Language& language);

// A name such as "-o.cpp" or "@list.cpp" must not be taken for an option.
std::string as_argument(const std::string& name);

CommandSpec make_command(const std::vector<std::string>& words, const Placeholders& values,
                         const Language& language, const fs::path& folder);

// The flags for the fastest linker that the compiler can use, if any is faster than its default.
std::vector<std::string> linker_flags(const Tool& compiler);

// The files that a make rule from `gcc -M` names.
std::vector<fs::path> prerequisites(std::string_view rule);

}  // namespace lampjudge
