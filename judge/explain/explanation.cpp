#include "explain/explanation.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "explain/habits.hpp"
#include "explain/small_case.hpp"

namespace lampjudge {

std::string Explanation::mistake() const {
  for (const Hint& hint : hints) {
    if (!hint.mistake.empty()) return hint.mistake;
  }
  return "";
}

Explanation explain(Testset&, const Source& source, const Build&, const Result& result,
                    const ExplainOptions&) {
  Explanation explanation;
  for (const Localized& habit : habit_hints(source, result))
    explanation.hints.push_back({"", habit});
  return explanation;
}

}  // namespace lampjudge
