// Builds the programs that come with a problem: its solutions, generator, validator and checker.
#pragma once

#include "judging/engine.hpp"
#include "problem/problem.hpp"

namespace lampjudge {

// The program with judge/include and the problem's <lampjudge/limits.hpp>, if it includes any
// of them. Throws InputError if it cannot be read.
Source author_source(const ProgramFile& file, const Problem& problem);

// Whether a file of that source is one of those that were added to it.
bool is_supplied_by_judge(const fs::path& file);

// The id of the built-in language that has the file's extension. Otherwise empty.
std::string common_language(const fs::path& file);

// Whether the judge knows the program's language, and its compiler is installed.
bool can_run(const Engine& engine, const ProgramFile& file);

Build compile_author_program(Engine& engine, const ProgramFile& file, const Problem& problem);
// Throws DataFault, with the compiler's errors, if it does not compile.
Build build_author_program(Engine& engine, const ProgramFile& file, const Problem& problem);

}  // namespace lampjudge
