// A folder of inputs with their answers, as a problem. Each subfolder is a group.
#pragma once

#include "problem/problem.hpp"

namespace lampjudge {

Problem read_plain_folder(const fs::path& folder);

// One that has no tests yet. The folder may be an empty path.
Problem empty_plain_problem(const fs::path& folder);

// Gives each test the same points, in place of each group.
void score_each_test(Problem& problem);

// A checker or a generator that is one file. Throws InputError if that cannot be read.
ProgramFile program_in_file(const fs::path& file);

// NAME.in and NAME.out, or the two of "input.txt,output.txt". Nothing if they are no plain names.
std::optional<NamedFiles> files_named(const std::string& name);
bool is_plain_file_name(std::string_view name);

}  // namespace lampjudge
