#include "judging/checker.hpp"

#include <sstream>

#include "base/text.hpp"
#include "judging/format.hpp"
#include "judging/resident.hpp"

namespace lampjudge {
namespace {

class TokenChecker : public Checker {
 public:
  explicit TokenChecker(std::optional<double> tolerance) : tolerance_(tolerance) {}

  Check check(const Test& test, const Blob& output, Writer) override {
    Comparison comparison = test.rules.comparison;
    if (tolerance_) comparison.absolute_tolerance = comparison.relative_tolerance = tolerance_;
    return compare_tokens(output, test.answer, comparison);
  }

 private:
  std::optional<double> tolerance_;
};

// The checker may come from anywhere, so whatever it sends must give a picture that can be drawn.
lj::Picture read_picture(const Blob& title, const Blob& body) {
  constexpr long long largest_side = 1'000'000'000'000;
  const std::string text = body.head(16 * kib);
  const std::vector<std::string_view> lines = split(text, '\n');
  lj::Picture picture{title.head(200)};
  std::istringstream numbers{std::string(lines[0])};
  for (long long* number :
       {&picture.board.row, &picture.board.column, &picture.corner.row, &picture.corner.column}) {
    numbers >> *number;
    *number = std::clamp(*number, 0LL, largest_side);
  }
  for (std::size_t row = 1; row < lines.size() && row <= lj::Picture::most_rows; ++row) {
    const std::string_view line = lines[row].substr(0, 2 * lj::Picture::most_columns);
    std::vector<lj::Cell>& cells = picture.cells.emplace_back();
    for (std::size_t at = 0; at + 1 < line.size(); at += 2) {
      cells.push_back({line[at] >= ' ' && line[at] <= '~' ? line[at] : '?', line[at + 1] == '!'});
    }
  }
  return picture;
}

class ResidentChecker : public Checker {
 public:
  ResidentChecker(Engine& engine, const Problem& problem)
      : program_(engine, *problem.checker, problem) {}

  Check check(const Test& test, const Blob& output, Writer writer) override {
    const Reply reply = program_.ask(
        {test.input, output, test.answer, Blob(writer == Writer::person ? "typed" : "printed")});
    if (reply.ok) return {.as_printed = reply[0]};
    Check check{Verdict::WA, reply.reason()};
    for (std::size_t at = 1; at + 1 < reply.fields.size(); at += 2) {
      check.pictures.push_back(read_picture(reply[at], reply[at + 1]));
    }
    return check;
  }

 private:
  Resident program_;
};

}  // namespace

Check Checker::check_printed(const Test& test, const Blob& output) {
  Check result = check(test, output, Writer::program);
  Message& reason = result.message;
  if (reason.values.contains("line")) reason = tr("your output, {reason}", reason);
  return result;
}

void Checker::run_and_check(const Runner& runner, const Test& test, const std::stop_token& stop,
                            CheckedRun& seen) {
  seen.run = runner.run(test.input, stop);
  const Run& run = seen.run;
  const bool ended_well = run.verdict == Verdict::AC && !run.outcome.cancelled;
  seen.check = ended_well ? check_printed(test, run.output) : Check{run.verdict, run.message};
}

std::unique_ptr<Checker> make_checker(Engine& engine, const Problem& problem) {
  if (!problem.checker) return std::make_unique<TokenChecker>(problem.tolerance);
  if (problem.format) return problem.format->make_checker(engine, problem);
  if (problem.checker->one_shot) return make_testlib_checker(engine, problem);
  return std::make_unique<ResidentChecker>(engine, problem);
}

}  // namespace lampjudge
