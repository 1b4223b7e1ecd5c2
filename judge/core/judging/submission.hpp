// The one way in which a submission gets its verdict, whoever asks for it.
#pragma once

#include <functional>

#include "judging/testset.hpp"

namespace lampjudge {

struct Judged {
  Build build;
  Result result;
};

struct SubmissionOptions {
  // Done while the source compiles. Without it, the tests must be ready already.
  std::function<void()> prepare;
  JudgeOptions judging;
  std::function<void()> on_compiled = [] {};
};

// A file that someone named, with what it takes in from its folder, which is never a test. Throws
// InputError.
Source read_submission(Engine& engine, const Problem& problem, const fs::path& file,
                       const Language& language);

// Compiles the source, runs it on the tests and scores it. A fault of the judge, the machine or the
// problem's programs gives JE. Only InputError is thrown. Safe to call from many threads.
Judged judge_submission(Testset& testset, const Source& source, const Language& language,
                        const SubmissionOptions& options = {});

// Compiles a submission while other work, if there is any, goes on.
Build compile_beside(Engine& engine, const Source& source, const Language& language,
                     const std::function<void()>& work);

// What stands for a submission that could not be judged.
Result judge_error(std::string problem, std::string file, std::string language, Message cause);

}  // namespace lampjudge
