// What it takes to run a changed copy of a program: the files in explain/harness, and counters.
#pragma once

#include "diff/mutants.hpp"
#include "explain/outline.hpp"
#include "toolchain/source.hpp"

namespace lampjudge {

const Files& explain_harness();

// The changes must not overlap.
std::string changed(std::string text, std::vector<Mutation> changes);

// Makes each round of a loop, and each call of a recursive function, evaluate `counter`. That must
// give false, and {line} in it stands for the line. Not for Python.
std::vector<Mutation> counters_for(const Outline& outline, std::string_view counter);

// Adds a file to be compiled with the rest.
void add_unit(Source& source, const std::string& name, std::string text);

// The harness becomes the main file, and finds the program in lampjudge_text.py.
void run_python_under(Source& source, std::string harness);

}  // namespace lampjudge
