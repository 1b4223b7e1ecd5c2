#include "judging/submission.hpp"

#include "base/error.hpp"

namespace lampjudge {

Build compile_beside(Engine& engine, const Source& source, const Language& language,
                     const std::function<void()>& work) {
  Build build;
  engine.scheduler.for_each(work ? 2 : 1, [&](std::size_t job) {
    if (job == 0) build = engine.toolchain.compile(source, {.language = &language});
    if (job == 1) work();
  });
  return build;
}

Source read_submission(Engine& engine, const Problem& problem, const fs::path& file,
                       const Language& language) {
  OwnFiles files{.main = file};
  for (const Test& test : problem.tests) {
    files.withheld.insert(files.withheld.end(), {test.input_file, test.answer_file});
  }
  return engine.toolchain.read(files, language, true);
}

Judged judge_submission(Testset& testset, const Source& source, const Language& language,
                        const SubmissionOptions& options) {
  Judged judged;
  try {
    judged.build = compile_beside(testset.engine(), source, language, options.prepare);
    options.on_compiled();
    judged.result = testset.judge().judge(judged.build, options.judging);
  } catch (const InputError&) {
    throw;
  } catch (const std::exception& fault) {
    judged.result =
        judge_error(testset.problem().id, source.main, language.name, message_of(fault));
  }
  return judged;
}

Result judge_error(std::string problem, std::string file, std::string language, Message cause) {
  return {.problem = std::move(problem),
          .file = std::move(file),
          .language = std::move(language),
          .verdict = Verdict::JE,
          .message = std::move(cause)};
}

}  // namespace lampjudge
