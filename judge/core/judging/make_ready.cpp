// Testset::make_ready. A test that took programs to make is kept in the cache, under a key that
// covers those programs and its own files.

#include <span>
#include <sstream>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "judging/author_program.hpp"
#include "judging/testset.hpp"
#include "judging/typed_file.hpp"

namespace lampjudge {
namespace {

void check_pins(const Test& test, const Problem& problem) {
  const auto check = [&](const std::string& pinned, const std::string& made, const Message& what) {
    if (pinned.empty() || pinned == made) return;
    throw DataFault(
        tr("{file}: the {part} of {test} no longer matches its hash. {next_step}",
           shown(problem.testdata_folder / "generated.json"), what, test.name,
           problem.reference.empty()
               ? tr("Get a fresh copy of this problem.")
               : tr("If the change is meant, run `verify {problem} --pin`.", problem.handle())));
  };
  check(test.pinned.input_hash, test.hashes.input_hash, tr("input"));
  check(test.pinned.answer_hash, test.hashes.answer_hash, tr("answer"));
}

// Spacing changes no verdict, so it must not make an answer look like another.
std::string hash_of_answer(const Blob& answer) { return hash_of(evenly_spaced(answer)); }

void load_entry(Test& test, Cache& cache, const CacheEntry& entry) {
  cache.hold(entry.folder);
  std::istringstream note(entry.note);
  note >> test.hashes.input_hash >> test.hashes.answer_hash >> test.size;
  std::getline(note.ignore(), test.group, '\0');
  test.input = Blob::of_file(entry.folder / "input");
  test.answer = Blob::of_file(entry.folder / "answer");
}

void store_entry(const Test& test, CacheDraft& draft) {
  test.input.save(draft.folder / "input");
  test.answer.save(draft.folder / "answer");
  draft.note = fmt::format("{} {} {} {}", hash_of(test.input), hash_of_answer(test.answer),
                           test.size, test.group);
}

// Going by the start alone, since the file may be large, or no text at all.
bool is_from_windows(const Blob& bytes) {
  const std::string head = bytes.head(4 * kib);
  if (head.starts_with("\xFF\xFE") || head.starts_with("\xFE\xFF")) return true;
  return (head.starts_with("\uFEFF") || head.find('\r') != std::string::npos) &&
         !first_non_text(std::string_view(head).substr(0, head.rfind('\r')));
}

}  // namespace

Blob given_test_file(Engine& engine, const Problem& problem, const fs::path& path) {
  Blob bytes = open_test_file(path);
  if (problem.exact_files ? !is_from_windows(bytes) : is_tidy(bytes)) return bytes;
  // An exact file need not be UTF-8 throughout, but its start must not say that it is UTF-16.
  if (!problem.exact_files || bytes.head(1) >= "\xFE") require_test_text(bytes, shown(path));
  const auto tidy = [&](CacheDraft& draft) { tidy_text(bytes).save(draft.folder / "text"); };
  const CacheEntry entry = engine.cache.get(hash_of_parts({"tidy text", hash_of(bytes)}), tidy);
  engine.cache.hold(entry.folder);
  return Blob::of_file(entry.folder / "text");
}

class Testset::Preparation {
 public:
  explicit Preparation(Testset& testset)
      : testset_(testset),
        problem_(testset.problem_),
        engine_(testset.engine()),
        reference_(problem_.find_solution(problem_.reference)),
        programs_key_(hash_of_parts(
            {"test", key_of(problem_.generator), key_of(problem_.validator),
             key_of(problem_.checker), reference_ != nullptr ? key_of(reference_->file) : "",
             group_names(),
             fmt::format("{} {} {}", static_cast<int>(problem_.answer_form),
                         problem_.tolerance.value_or(-1), problem_.limits.files.input)})) {}

  void run(std::span<Test> tests) {
    std::vector<std::string> missing(tests.size());
    engine_.scheduler.for_each(tests.size(),
                               [&](std::size_t i) { missing[i] = look_up(tests[i]); });
    build_programs(
        std::any_of(missing.begin(), missing.end(), [](auto& key) { return !key.empty(); }));
    engine_.scheduler.for_each(tests.size(), [&](std::size_t i) {
      if (missing[i].empty()) return;
      load_entry(tests[i], engine_.cache, engine_.cache.get(missing[i], [&](CacheDraft& draft) {
        store_entry(make(tests[i]), draft);
      }));
    });
  }

 private:
  std::string key_of(const std::optional<ProgramFile>& program) const {
    return program && problem_.origin == Origin::kit ? author_source(*program, problem_).hash()
                                                     : "";
  }

  std::string group_names() const {
    std::string names;
    for (const Group& group : problem_.groups) names += group.name + '\n';
    return names;
  }

  // Makes the test ready if that takes no program. Otherwise gives its key in the cache.
  // Files that are in the cache are known to be text.
  std::string look_up(Test& test) const {
    if (problem_.origin != Origin::kit) {
      test.input = given_test_file(engine_, problem_, test.input_file);
      test.answer = given_test_file(engine_, problem_, test.answer_file);
      test.hashes = {hash_of(test.input),
                     problem_.exact_files ? hash_of(test.answer) : hash_of_answer(test.answer)};
      test.size = static_cast<long long>(test.input.size());
      return "";
    }
    if (!test.recipe) test.input = open_test_file(test.input_file);
    if (!test.answer_file.empty()) test.answer = open_test_file(test.answer_file);
    test.hashes = {hash_of(test.input), test.answer_file.empty() ? "" : hash_of(test.answer)};
    const Recipe recipe = test.recipe.value_or(Recipe{});
    const std::string key =
        hash_of_parts({programs_key_, test.group, test.hashes.input_hash, test.hashes.answer_hash,
                       test.visibility == Visibility::sample ? "sample" : "",
                       test.recipe ? fmt::format("{} {} {}", recipe.seed, recipe.size,
                                                 join(recipe.arguments, "\n"))
                                   : ""});
    const auto entry = engine_.cache.find(key);
    if (entry) load_entry(test, engine_.cache, *entry);
    return entry ? "" : key;
  }

  // Side by side. Left to the tests, every worker would wait for the same compiler.
  void build_programs(bool tests_are_missing) {
    const auto is_generated = [](const Test& test) { return test.recipe.has_value(); };
    std::vector<std::function<void()>> builds{[&] { testset_.judge_.checker(); }};
    if (tests_are_missing) {
      if (problem_.validator) builds.emplace_back([&] { *testset_.validator_; });
      if (reference_ != nullptr) builds.emplace_back([&] { testset_.reference(); });
      if (std::any_of(problem_.tests.begin(), problem_.tests.end(), is_generated)) {
        builds.emplace_back([&] { testset_.generator(); });
      }
    }
    engine_.scheduler.for_each(builds.size(), [&](std::size_t i) { builds[i](); });
  }

  Test make(const Test& listed) const {
    Test test = listed.recipe ? generate(listed)
                              : testset_.validate(listed.input, shown(listed.input_file));
    test.name = listed.name;
    test.visibility = listed.visibility;
    if (!listed.group.empty()) test.group = listed.group;
    require_test_text(listed.answer, shown(listed.answer_file));
    if (reference_ == nullptr) {
      if (listed.answer_file.empty()) {
        throw InputError(
            tr("{test} has no answer, and there is no reference solution to make one. Add {file}.",
               listed.name, shown(problem_.testdata_folder / (listed.name + ".ans"))));
      }
      test.answer = testset_.validate_answer(test, listed.answer, shown(listed.answer_file));
      return test;
    }
    test.answer = testset_.solve(test);
    if (!listed.answer_file.empty()) adopt_answer(test, listed);
    return test;
  }

  Test generate(const Test& listed) const {
    const Blob input = testset_.generator().generate(*listed.recipe);
    try {
      return testset_.validate(input, listed.name);
    } catch (const InputError& error) {
      throw DataFault("{} made an invalid input for {}", shown(problem_.generator->path),
                      error.what());
    }
  }

  // The answer in a file must be right. The reference's is the one kept, since it is printed as a
  // program would print it, except in a sample, whose statement may discuss the author's.
  void adopt_answer(Test& test, const Test& listed) const {
    const Check check = testset_.check_typed_answer(test, listed.answer);
    if (check.verdict == Verdict::AC) {
      if (test.visibility == Visibility::sample) test.answer = check.as_printed;
      return;
    }
    if (const Solution* dissenter = find_dissenter(test)) {
      throw DataFault("{} disagrees with the reference solution, {}, and so does {}{}.",
                      shown(listed.answer_file), reference_->name, dissenter->name,
                      test.visibility == Visibility::hidden ? "" : ": " + check.message);
    }
    throw InputError(
        tr("{file}: {reason}. Correct it, or remove it to have the reference, {name}, make the "
           "answer.",
           shown(listed.answer_file), check.message, reference_->name));
  }

  // A right solution that differs from the reference too: then the file may not be what is wrong.
  const Solution* find_dissenter(const Test& test) const {
    for (const Solution& solution : problem_.solutions) {
      if (&solution == reference_ || solution.is_wrong() || !solution.passes(test.group)) continue;
      const Attempt attempt = testset_.judge_.attempt(testset_.runner_for(solution), test);
      const Verdict verdict = attempt.result.verdict;
      if (verdict == Verdict::WA || verdict == Verdict::JE) return &solution;
    }
    return nullptr;
  }

  Testset& testset_;
  Problem& problem_;
  Engine& engine_;
  const Solution* reference_;
  std::string programs_key_;
};

void Testset::make_ready(Pinning pinning) {
  if (problem_.tests.empty()) {
    throw InputError(
        tr("{problem} has no tests in {folder}.", problem_.id, shown(problem_.testdata_folder)));
  }
  prepare_from(0, pinning);
  if (problem_.format) problem_.format->settle(judge_, problem_);
}

void Testset::add_tests(const std::vector<Test>& tests) {
  problem_.tests.insert(problem_.tests.end(), tests.begin(), tests.end());
  prepare_from(problem_.tests.size() - tests.size(), Pinning::check);
}

void Testset::prepare_from(std::size_t first, Pinning pinning) {
  const std::span<Test> tests = std::span(problem_.tests).subspan(first);
  Preparation(*this).run(tests);
  for (const Test& test : tests) {
    if (pinning == Pinning::check) check_pins(test, problem_);
    // A right output must never be too long.
    if (problem_.exact_files && test.answer.size() <= problem_.limits.output) continue;
    problem_.limits.output =
        std::max(problem_.limits.output, (2 * test.answer.size() / mib + 1) * mib);
  }
}

void settle_time_limit(Engine& engine, Problem& problem) {
  if (!problem.format || !problem.format->needs_settling(problem)) return;
  Testset testset(engine, problem);
  testset.make_ready();
  problem = testset.problem();
}

}  // namespace lampjudge
