// The options that change a problem for one command.
#pragma once

#include "cli/session.hpp"

namespace lampjudge {

class ProblemOptions {
 public:
  // A command's own parameters, then these.
  std::vector<Parameter> after(std::vector<Parameter> parameters);

  void apply(Problem& problem) const;
  Problem open(Session& session, const std::string& name) const;

 private:
  std::optional<double> time_limit_;
  std::optional<long long> memory_limit_;
};

}  // namespace lampjudge
