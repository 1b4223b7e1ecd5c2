#include <algorithm>
#include <array>
#include <cmath>

#include "base/text.hpp"
#include "judging/checker.hpp"
#include "judging/one_shot.hpp"

namespace lampjudge {
namespace {

enum TestlibStatus {
  testlib_ok = 0,
  testlib_wrong_answer = 1,
  testlib_presentation = 2,
  testlib_fail = 3,
  testlib_extra_output = 4,
  testlib_points = 7,
  testlib_early_end = 8,
};

// Python and Java exit with 1 when nothing catches an exception, and that is no wrong answer.
bool tells_of_exception(std::string_view errors) {
  const std::string lines = '\n' + std::string(errors);
  return lines.find("\nTraceback (most recent call last)") != std::string::npos ||
         lines.find("\nException in thread") != std::string::npos;
}

// The status that testlib's report stands for, if it has printed one. Its exit status alone cannot
// be trusted: _pc(N) exits with N, some versions exit with 0 after quitp, and macros change all.
std::optional<TestlibStatus> reported_status(std::string_view errors,
                                             std::optional<double>& points) {
  static constexpr std::array<std::pair<std::string_view, TestlibStatus>, 7> reports{
      {{"\nok ", testlib_ok},
       {"\nwrong answer ", testlib_wrong_answer},
       {"\nwrong output format ", testlib_presentation},
       {"\nunexpected eof ", testlib_early_end},
       {"\nFAIL ", testlib_fail},
       {"\npoints ", testlib_points},
       {"partially correct (", testlib_points}}};
  const std::string text = '\n' + std::string(errors);
  // The first is the checker's own. What follows it may quote the output.
  const auto& [words, status] = *std::ranges::min_element(
      reports, {}, [&](const auto& report) { return text.find(report.first); });
  const std::size_t at = text.find(words);
  if (at == std::string::npos) return std::nullopt;
  if (status != testlib_points) return status;
  const std::string_view rest = std::string_view(text).substr(at + words.size());
  points = parse_real(rest.substr(0, rest.find_first_of(") \n")));
  if (!points) return std::nullopt;
  return *points == 0 ? testlib_wrong_answer : testlib_points;
}

// As on Hydro and Luogu, the points are a share of the test's. Above 1, they are a percentage.
Check partly_right(const TestRules& rules, double points, std::string_view said) {
  const double share = points > 1 ? points / 100 : points;
  if (share == 1) return {};
  const double score = share * rules.score;
  return {.verdict = Verdict::WA,
          .message = std::string(said),
          .score = rules.whole_points ? std::floor(score) : score};
}

class TestlibChecker : public Checker {
 public:
  TestlibChecker(Engine& engine, const Problem& problem)
      : engine_(engine),
        program_(engine, *problem.checker, problem),
        tests_have_points_(std::ranges::any_of(
            problem.tests, [](const Test& test) { return test.rules.score > 0; })) {}

  Check check(const Test& test, const Blob& output, Writer) override {
    const RunFolder folder(engine_);
    const Run run = program_.run({folder.put("input", test.input), folder.put("output", output),
                                  folder.put("answer", test.answer)},
                                 {}, &folder);
    const std::string said = run.outcome.errors.empty() ? run.output.head(kib) : run.outcome.errors;
    int status = OneShot::status_of(run.outcome).value_or(-1);
    std::optional<double> points;
    const std::optional<TestlibStatus> reported = reported_status(run.outcome.errors, points);
    if (status >= 0 && reported && reported != testlib_ok) status = *reported;
    switch (status) {
      case testlib_ok:
        return {};
      case testlib_wrong_answer:
      case testlib_presentation:
      case testlib_extra_output:
      case testlib_early_end:
        if (tells_of_exception(said)) program_.fail(run.outcome, "that came of an exception");
        return {Verdict::WA, replaced(trimmed(said).substr(0, kib), "wrong answer ", "")};
      case testlib_fail:
        program_.fail(run.outcome, "that means a fault of the checker or the answer");
      case testlib_points:
        if (!tests_have_points_) {
          program_.fail(run.outcome,
                        "partial points need points for each test, as --score tests gives");
        }
        if (!points || *points < 0 || *points > 100) {
          program_.fail(run.outcome, "partial points are a share up to 1, or a percentage");
        }
        // On Polygon, quitp gives the points themselves, of a total that only problem.xml knows.
        if (*points > 1 && !test.rules.whole_points &&
            said.find("partially correct") == said.npos) {
          program_.fail(run.outcome, "in a plain folder, quitp must give a share of at most 1");
        }
        return partly_right(test.rules, *points, trimmed(said).substr(0, kib));
      default:
        program_.fail(run.outcome,
                      "a testlib checker exits with 0 to accept, and 1 or 2 to reject");
    }
  }

 private:
  Engine& engine_;
  OneShot program_;
  bool tests_have_points_;
};

}  // namespace

std::unique_ptr<Checker> make_testlib_checker(Engine& engine, const Problem& problem) {
  return std::make_unique<TestlibChecker>(engine, problem);
}

}  // namespace lampjudge
