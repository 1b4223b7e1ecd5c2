// Starters for problems that have named files in place of stdin and stdout.
#pragma once

#include <string>

#include "problem/problem.hpp"

namespace lampjudge {

// The starter with the lines that open the files. One in an unknown language stays as it is.
std::string with_named_files(std::string starter, const NamedFiles& files);

}  // namespace lampjudge
