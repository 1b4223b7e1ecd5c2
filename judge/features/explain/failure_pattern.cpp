#include "explain/failure_pattern.hpp"

#include <algorithm>
#include <cmath>
#include <regex>
#include <set>

#include <nlohmann/json.hpp>

#include "base/setting.hpp"
#include "base/text.hpp"

namespace lampjudge {
namespace {

using Numbers = std::vector<long double>;  // Exact up to 2^64, and in order beyond.

// Nothing, unless the input is a few whole numbers, or words that hold them.
Numbers numbers_in(const Blob& input) {
  static const std::regex number(R"(-?\d+(\.\d+)?)");
  const std::string text = input.size() <= 100 ? input.text() : "";
  Numbers numbers;
  for (std::sregex_iterator at(text.begin(), text.end(), number), end; at != end; ++at) {
    if ((*at)[1].matched) return {};
    numbers.push_back(std::stold(at->str()));
  }
  return numbers;
}

std::string digits_of(long double number) { return fmt::format("{:.0f}", number); }

struct Sorted {
  std::vector<Numbers> passed;
  std::vector<Numbers> failed;

  bool is_parted_by(const std::function<bool(const Numbers&)>& fails) const {
    return std::ranges::all_of(failed, fails) && std::ranges::none_of(passed, fails);
  }
};

// Of the first few numbers, as later ones mean different things in different tests.
Message boundary_in(const Sorted& inputs) {
  std::size_t count = 3;
  for (const auto* some : {&inputs.passed, &inputs.failed}) {
    for (const Numbers& numbers : *some) {
      // Among many numbers, only the first, which is often their count, means the same in each.
      count = std::min(count, numbers.size() > 3 ? 1 : numbers.size());
    }
  }
  const std::array places{tr("first"), tr("second"), tr("third")};
  for (std::size_t i = 0; i < count; ++i) {
    for (std::size_t j = i + 1; j < count; ++j) {
      if (inputs.failed.size() < 2 ||
          !inputs.is_parted_by([&](const Numbers& input) { return input[i] == input[j]; }))
        continue;
      return tr("the input's {one} and {other} numbers are equal", places[i], places[j]);
    }
  }
  for (std::size_t i = 0; i < count; ++i) {
    const auto value = [&](const Numbers& input) { return input[i]; };
    const long double least = std::ranges::min(inputs.passed, {}, value)[i];
    const long double most = std::ranges::max(inputs.passed, {}, value)[i];
    std::set<long double> failing;
    for (const Numbers& input : inputs.failed) failing.insert(input[i]);
    if (failing.size() == 1 && (*failing.begin() < least || *failing.begin() > most)) {
      return tr("the input's {place} number is {value}", places[i], digits_of(*failing.begin()));
    }
    if (*failing.begin() > most) {
      return tr("the input's {place} number is {value} or more", places[i],
                digits_of(*failing.begin()));
    }
    if (*failing.rbegin() < least) {
      return tr("the input's {place} number is {value} or less", places[i],
                digits_of(*failing.rbegin()));
    }
  }
  return {};
}

// A failing input, and a passing one that differs from it by 1 in one number.
Message neighbours_in(const Sorted& inputs) {
  for (const Numbers& failing : inputs.failed) {
    for (const Numbers& passing : inputs.passed) {
      if (failing.size() != passing.size()) continue;
      const auto [ours, theirs] = std::ranges::mismatch(failing, passing);
      if (ours == failing.end() || std::abs(*ours - *theirs) != 1 ||
          !std::equal(ours + 1, failing.end(), theirs + 1)) {
        continue;
      }
      return tr("Your program fails on a visible test with {failing}, and passes the same input "
                "with {passing} in its place. Follow both through by hand, and check the "
                "comparison or the loop's bound that tells them apart.",
                digits_of(*ours), digits_of(*theirs))
          .coded("boundary");
    }
  }
  return {};
}

// Where most tests are passed, the few others may have in common what the program overlooks.
Message other_failures(const std::vector<Probe>& probes, const Behaviour& behaviour,
                       const Test& shown) {
  constexpr std::size_t most = 3;
  const auto brief = [](const Blob& text) {
    return replaced(printable(trimmed(text.text())), "\n", " / ");
  };
  std::vector<Message> examples;
  for (std::size_t i = 0; i < behaviour.size() && examples.size() < most; ++i) {
    const Test& test = probes[i].test;
    if (behaviour[i].verdict != Verdict::WA || test.input == shown.input ||
        test.input.size() > 40 || test.answer.size() > 24)
      continue;
    examples.push_back(tr("\"{input}\" (answer: {answer})", brief(test.input), brief(test.answer)));
  }
  const auto passed = std::ranges::count(behaviour, Verdict::AC, &Response::verdict);
  if (examples.empty() || 2 * passed < std::ssize(behaviour)) return {};
  return tr("Your program passes {passed} of the {all} small visible tests. It also fails on "
            "{inputs}. "
            "Look for what the failed ones have in common.",
            passed, behaviour.size(), comma_separated(examples))
      .coded("other_failures");
}

}  // namespace

Pattern pattern_of(const std::vector<Probe>& probes, const Behaviour& behaviour,
                   const Test& shown) {
  Sorted inputs;
  std::set<std::string> outputs;
  std::set<std::string> answers;
  for (std::size_t i = 0; i < behaviour.size(); ++i) {
    const Test& test = probes[i].test;
    const Verdict verdict = behaviour[i].verdict;
    if (verdict == Verdict::TLE) continue;
    outputs.insert(behaviour[i].output);
    answers.insert(test.answer.text());
    (verdict == Verdict::AC ? inputs.passed : inputs.failed).push_back(numbers_in(test.input));
  }
  const std::size_t passed = inputs.passed.size();
  const std::size_t all = passed + inputs.failed.size();
  if (inputs.failed.empty() || all < 3) return {};
  // One that crashes each time has not chosen what it prints.
  const bool always_crashes =
      std::ranges::count(behaviour, Verdict::RE, &Response::verdict) == std::ssize(behaviour);
  if (outputs.size() == 1 && answers.size() > 1 && !always_crashes) {
    return {tr("Your program prints the same for all {count} small visible tests, though their "
               "answers differ.",
               all)
                .coded("same_output"),
            true};
  }
  const Message examples = other_failures(probes, behaviour, shown);
  if (passed < 3) return {examples};
  if (const Message boundary = boundary_in(inputs); !boundary.empty()) {
    return {
        tr("Your program passes {passed} of the {all} small visible tests, and fails just where "
           "{condition}. Follow that case through by hand, with an eye on each < or <=, each "
           "starting value, and the size of each type and array.",
           passed, all, boundary)
            .coded("boundary")};
  }
  if (const Message hint = neighbours_in(inputs); !hint.empty() && inputs.failed.size() == 1) {
    return {hint};
  }
  return {examples};
}

Message unsteadiness_hint(const Prober& prober, const FailedCase& failed) {
  if (!prober.side().language().gcc_like || !fits_a_probe(failed.test)) return {};
  const Run run = prober.run(failed.test.input, Start::fresh);
  // Compared as stored, since storing mends bytes that are not text.
  if (run.verdict != Verdict::AC ||
      to_text(Excerpt::of(run.output).head) == to_text(failed.result.evidence->output.head)) {
    return {};
  }
  return tr("Run again on the same input, your program prints something else. Unless it uses "
            "chance or the clock, one of its values is garbage. Look for a variable that is never "
            "set, and at each of the compiler's warnings.")
      .coded("unsteady");
}

Message one_case_hint(const Prober& prober, const FailedCase& failed) {
  const Evidence& evidence = *failed.result.evidence;
  const auto cases = split_lines(evidence.input.head);
  const auto ours = split_lines(evidence.output.head);
  const auto theirs = split_lines(evidence.answer.head);
  const bool is_counted = cases.size() == theirs.size() + 1 &&
                          whole_number<std::size_t>(trimmed(cases[0])) == theirs.size();
  if (theirs.size() < 2 || ours.size() != theirs.size() || !evidence.input.is_whole() ||
      !evidence.answer.is_whole() || (cases.size() != theirs.size() && !is_counted)) {
    return {};
  }
  const auto output_for = [&](std::size_t i) {
    const std::string input =
        (is_counted ? "1\n" : "") + std::string(cases[i + (is_counted ? 1 : 0)]);
    return std::string(trimmed(prober.run(Blob(input + '\n'), Start::warm).output.head(kib)));
  };
  const auto first = [&](bool is_right) {
    std::size_t i = 0;
    while (i < ours.size() && (trimmed(ours[i]) == trimmed(theirs[i])) != is_right) ++i;
    return i;
  };
  const std::size_t wrong = first(false);
  const std::size_t right = first(true);
  // If the lines are cases of their own, a right one is right alone too.
  if (wrong == ours.size() || right == ours.size() || output_for(right) != trimmed(ours[right]))
    return {};
  const std::string line = clipped(printable(trimmed(cases[wrong + (is_counted ? 1 : 0)])), 30);
  const std::string alone = output_for(wrong);
  if (wrong > 0 && alone == trimmed(theirs[wrong])) {
    return tr("Your program is right for \"{line}\" alone, but wrong when other cases come before "
              "it. Look for a variable or an array that is not reset between cases.",
              line)
        .coded("not_reset");
  }
  if (alone != trimmed(ours[wrong])) return {};
  return tr("The first case that your program gets wrong is \"{line}\", and it does so on that "
            "case alone too. Follow it through by hand.",
            line)
      .coded("wrong_case");
}

}  // namespace lampjudge
