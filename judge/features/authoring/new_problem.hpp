// Starts a problem from the one in template/, which passes `verify` as it is.
#pragma once

#include <string>
#include <vector>

#include "problem/problem.hpp"

namespace lampjudge {

struct NewProblem {
  std::string folder_name;  // "10-pair-sum"
  std::vector<fs::path> files;
};

// `root` is a kit, or becomes one. `id` may start with its number, "12-pair-sum"; otherwise it gets
// the next. The statement and editorial are in `locale`, and the programs in `language`, which is
// "cpp" or "python". Throws InputError, having written nothing.
NewProblem new_problem(const fs::path& root, const std::string& id, Locale locale,
                       const std::string& language);

}  // namespace lampjudge
