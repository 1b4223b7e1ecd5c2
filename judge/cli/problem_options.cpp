#include "cli/problem_options.hpp"

namespace lampjudge {

std::vector<Parameter> ProblemOptions::after(std::vector<Parameter> parameters) {
  parameters.insert(
      parameters.end(),
      {{"--time-limit SECONDS", &time_limit_, "In place of the problem's", 0.001, 3600},
       {"--memory-limit MIB", &memory_limit_, "In place of the problem's", 1, 65536}});
  return parameters;
}

void ProblemOptions::apply(Problem& problem) const {
  if (time_limit_) problem.limits.time = from_seconds(*time_limit_);
  if (memory_limit_) problem.limits.memory = *memory_limit_ * mib;
}

Problem ProblemOptions::open(Session& session, const std::string& name) const {
  Problem problem = session.problem(name);
  apply(problem);
  return problem;
}

}  // namespace lampjudge
