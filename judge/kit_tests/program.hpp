// Runs one of the kit's programs, within limits.
#pragma once

#include <string>
#include <vector>

#include <lampjudge/resident.hpp>

#include "sandbox/sandbox.hpp"

namespace lampjudge::kit_tests {

using lj::detail::Frame;

class Program {
 public:
  struct Result {
    int exit_status = 0;
    std::string output;
    std::string errors;
  };

  // `problem` is a folder name, and `name` is "array", "checker" or the like.
  Program(const std::string& problem, const std::string& name);

  // It may read and write in `scratch`. Throws if it crashes or exceeds a limit.
  Result run(const std::vector<std::string>& arguments, const std::string& input,
             const std::optional<fs::path>& scratch = {});

  // What a solution prints for each input. Throws unless it succeeds.
  std::vector<std::string> solve(const std::vector<std::string>& inputs);

  // A resident program's reply to each request.
  std::vector<Frame> ask(const std::vector<Frame>& requests);

 private:
  std::shared_ptr<const PreparedCommand> prepare(std::vector<std::string> arguments,
                                                 const std::optional<fs::path>& scratch = {});
  Result execute(const PreparedCommand& command, const std::string& input);

  fs::path path_;
  Sandbox sandbox_;
};

}  // namespace lampjudge::kit_tests
