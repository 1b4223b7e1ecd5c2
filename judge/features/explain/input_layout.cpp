#include "explain/input_layout.hpp"

#include "base/text.hpp"

namespace lampjudge {
namespace {

struct Layout {
  std::string (*rewrite)(const std::string& input);
  Message hint;
  int copies = 1;  // Of the answer that the program must then print.
};

std::vector<Layout> other_layouts() {
  using Text = const std::string&;
  return {
      {[](Text input) { return "2\n" + input + input; },
       tr("Your program first reads a number of cases: given a 2 and then this input twice, it "
          "finds the answer twice. The input has no such number, so solve just one case.")
           .coded("case_count"),
       2},
      {[](Text input) { return replaced(input, " \n", "\n"); },
       tr("Your program finds the answer if the spaces at the ends of the input's lines are taken "
          "away. See what it does with such a space.")
           .coded("trailing_space")},
      {[](Text input) { return replaced(input, " ", "\n"); },
       tr("Your program expects each value on a line of its own, and finds the answer if it gets "
          "that. Here a line holds several: split it, as with map(int, input().split()) in Python.")
           .coded("value_per_line")},
      {[](Text input) { return replaced(trimmed(input), "\n", " ") + '\n'; },
       tr("Your program expects all the values on one line, and finds the answer if it gets that. "
          "Here they are on several lines.")
           .coded("one_line")},
      {[](Text input) { return replaced(input, " ", "_"); },
       tr("Your program finds the answer if each space of the input is replaced by a _. Look for a "
          "read that stops at a space, as %s, cin >> and next() do, where the whole line is "
          "needed.")
           .coded("stops_at_space")},
      {[](Text input) { return replaced(input, " ", ","); },
       tr("Your program expects commas between the values, and finds the answer if it gets them. "
          "Here there are only spaces: take the commas out of the way that you read.")
           .coded("commas")},
      {[](Text input) { return input.substr(input.find_first_of(" \n") + 1); },
       tr("Your program finds the answer if the input's first value is taken away. Read that value "
          "too: see in the statement what it means.")
           .coded("unread_count")}};
}

}  // namespace

Message layout_hint(const Prober& prober, const Test& failed, const ExtraText& extra) {
  constexpr std::size_t most_tests = 8;
  if (!fits_a_probe(failed)) return {};
  std::vector<Test> tests{failed};
  Bytes answers = failed.answer.size();
  for (const Probe& probe : visible_probes(prober.testset().problem())) {
    if (tests.size() == most_tests || probe.test.name == failed.name) continue;
    if (probe.test.answer != failed.answer) answers += probe.test.answer.size();
    tests.push_back(probe.test);
  }
  // A few short answers, such as Yes and No, could be hit by chance.
  if (answers < 10) return {};
  for (const Layout& layout : other_layouts()) {
    if (layout.rewrite(failed.input.text()) == failed.input.text()) continue;
    const auto passes = [&](const Test& test, Start start = Start::warm) {
      const Run run = prober.run(Blob(layout.rewrite(test.input.text())), start);
      const std::string output = run.output.text();
      const std::size_t size = output.size() / layout.copies;
      return run.verdict == Verdict::AC && output.ends_with(output.substr(0, size)) &&
             extra.is_right_without(prober.testset().judge(), test, output.substr(0, size));
    };
    if (std::ranges::all_of(tests, passes) && passes(failed, Start::fresh)) return layout.hint;
  }
  return {};
}

}  // namespace lampjudge
