// Chooses which mutants of a problem's right solutions to try.

#include <algorithm>

#include <lampjudge/random.hpp>

#include "authoring/harden.hpp"
#include "base/text.hpp"
#include "diff/mutants.hpp"
#include "judging/author_program.hpp"

namespace lampjudge {
namespace {

Suspect mutant_of(const Suspect& original, const Mutation& mutation) {
  Suspect mutant = original;
  const std::string& text = original.source.text();
  std::string& changed = mutant.source.files.at(mutant.source.main);
  changed = mutation.applied_to(text);
  const std::string_view before = std::string_view(text).substr(0, mutation.offset);
  mutant.line = 1 + static_cast<int>(std::ranges::count(before, '\n'));
  mutant.line_before = trimmed(split(text, '\n')[mutant.line - 1]);
  mutant.line_after = trimmed(split(changed, '\n')[mutant.line - 1]);
  return mutant;
}

}  // namespace

std::vector<Suspect> draw_mutants(Testset& testset, std::size_t most, std::uint64_t seed) {
  const Problem& problem = testset.problem();
  const Languages& languages = testset.engine().toolchain.languages();
  std::vector<Suspect> originals;
  std::vector<std::pair<std::size_t, Mutation>> all;
  for (const Solution& solution : problem.solutions) {
    const Language* language = languages.find_for_file(solution.file.path);
    const auto passes = [&](const Group& group) { return solution.passes(group.name); };
    if (solution.is_wrong() || language == nullptr || !language->is_installed() ||
        !std::ranges::all_of(problem.groups, passes)) {
      continue;
    }
    const Source source = author_source(solution.file, problem);
    for (const Mutation& mutation : mutations_of(source.text(), *language)) {
      all.emplace_back(originals.size(), mutation);
    }
    originals.push_back({source.main, source, language, &solution});
  }
  // Selection sampling, which keeps the order.
  lj::Random random(seed);
  std::vector<Suspect> mutants;
  for (std::size_t i = 0; i < all.size(); ++i) {
    const auto draw = static_cast<std::size_t>(random.between(0, std::ssize(all) - 1 - i));
    if (draw < most - mutants.size())
      mutants.push_back(mutant_of(originals[all[i].first], all[i].second));
  }
  return mutants;
}

}  // namespace lampjudge
