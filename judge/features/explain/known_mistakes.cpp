#include "explain/known_mistakes.hpp"

#include <nlohmann/json.hpp>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "diff/side.hpp"
#include "judging/author_program.hpp"

namespace lampjudge {
namespace {

// Change it with the probes or the stored form.
constexpr std::string_view behaviour_version = "behaviour of known mistakes, 3";

std::string behaviour_key(const Problem& problem, const std::vector<KnownMistake>& mistakes) {
  std::vector<std::string> parts{fmt::format("{} {}", problem.max_size, problem.limits.memory)};
  const auto add = [&](const std::optional<ProgramFile>& program) {
    parts.push_back(program ? author_source(*program, problem).hash() : "");
  };
  for (const auto& program : {problem.generator, problem.validator, problem.checker}) add(program);
  if (const Solution* reference = problem.find_solution(problem.reference)) add(reference->file);
  for (const KnownMistake& mistake : mistakes) add(mistake.solution->file);
  for (const Test& test : problem.tests) {
    if (test.visibility == Visibility::hidden) continue;
    parts.push_back(test.hashes.input_hash + test.hashes.answer_hash);
    // Under a tolerance, the same outputs get other verdicts.
    const Comparison& how = test.rules.comparison;
    parts.push_back(fmt::format("{} {} {} {} {} {}", how.case_sensitive, how.space_sensitive,
                                how.line_by_line, how.absolute_tolerance.value_or(-1),
                                how.relative_tolerance.value_or(-1),
                                join(test.rules.checker_flags, " ")));
  }
  return hash_of_parts({behaviour_version, join(parts, "\n")});
}

Json observe_all(Testset& testset, const std::vector<KnownMistake>& mistakes) {
  const std::vector<Probe> probes = make_probes(testset);
  std::vector<Behaviour> behaviours(mistakes.size());
  testset.engine().scheduler.for_each(mistakes.size(), [&](std::size_t i) {
    behaviours[i] =
        Prober(testset, testset.runner_for(*mistakes[i].solution).build()).observe(probes);
  });
  Json stored{{"probes", Json::array()}, {"behaviours", Json::array()}};
  for (const auto& [size, test] : probes) {
    stored["probes"].push_back({size, test.input.text(), test.answer.text()});
  }
  for (const Behaviour& behaviour : behaviours) {
    Json& responses = stored["behaviours"].emplace_back(Json::array());
    for (const Response& response : behaviour) {
      responses.push_back({response.size, response.verdict, response.output, response.reason});
    }
  }
  return stored;
}

}  // namespace

KnownMistakes known_mistakes(Testset& testset,
                             const std::function<void(const Message&)>& on_slow_step) {
  const Problem& problem = testset.problem();
  KnownMistakes known;
  for (const Solution& solution : problem.solutions) {
    if (!solution.hint.en.empty()) known.mistakes.push_back({&solution});
  }
  if (known.mistakes.empty()) return known;

  const auto make = [&](CacheDraft& draft) {
    if (on_slow_step) on_slow_step(tr("Learning this problem's known mistakes, once"));
    const std::vector<std::uint8_t> bytes = Json::to_cbor(observe_all(testset, known.mistakes));
    write_file(draft.folder / "behaviour", std::string(bytes.begin(), bytes.end()));
  };
  const CacheEntry entry = testset.engine().cache.get(behaviour_key(problem, known.mistakes), make);
  const Json stored = Json::from_cbor(read_file(entry.folder / "behaviour"));
  for (const Json& probe : stored.at("probes")) {
    Test test = unvalidated_test(problem, Blob(probe.at(1).get<std::string>()));
    test.answer = Blob(probe.at(2).get<std::string>());
    // What is said of a visible test must go if that is hidden later.
    if (probe.at(0) == 0) test.hashes.input_hash = hash_of(test.input);
    known.probes.push_back({probe.at(0), std::move(test)});
  }
  for (std::size_t i = 0; i < known.mistakes.size(); ++i) {
    for (const Json& fields : stored.at("behaviours").at(i)) {
      known.mistakes[i].behaviour.push_back(
          {fields.at(0), fields.at(1), fields.at(2), fields.at(3)});
    }
  }
  return known;
}

}  // namespace lampjudge
