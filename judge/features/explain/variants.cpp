#include "explain/variants.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "diff/budget.hpp"
#include "explain/diagnostics.hpp"
#include "explain/harness.hpp"

namespace lampjudge {
namespace {

using Copies = std::map<std::size_t, Outline>;

constexpr std::string_view copy_prefix = "Variant";  // Of the file that a compiler's error names.

// Gives each name that is defined at the top level the copy's number.
std::vector<Mutation> renamings(const Outline& copy, std::size_t number) {
  std::set<std::string> names;
  std::string previous;
  for (const Outline::Word& word : copy.words) {
    const std::string before = std::exchange(previous, word.text);
    const std::size_t line = copy.next(copy.start_of_line(word.begin));
    const bool is_enumerator =
        word.bracket != Outline::none && std::ranges::any_of(copy.whole.parts, [&](auto& part) {
          return part.body == word.bracket && copy.syntax == Syntax::c &&
                 copy.between(part.begin, part.body).find("enum") != std::string::npos;
        });
    if (copy.mask[line] == '#' || (word.bracket != Outline::none && !is_enumerator)) continue;
    const bool is_defined =
        copy.syntax == Syntax::java
            ? before == "class" || before == "interface" || before == "enum" || before == "record"
            : std::string_view("([=,;{}").find(copy.sign_after(word.end())) != Outline::none &&
                  std::string_view("=+-/").find(copy.sign_before(word.begin)) == Outline::none;
    if (is_defined && std::isdigit(word.text[0] & 0xFF) == 0) names.insert(word.text);
  }
  for (const char* keyword : {"struct", "union", "enum", "int", "void", "__attribute__"}) {
    names.erase(keyword);
  }
  std::vector<Mutation> changes;
  for (const Outline::Word& word : copy.words) {
    if (names.contains(word.text)) changes.push_back({word.end(), 0, fmt::format("_{}", number)});
  }
  return changes;
}

// The lines that start with one of `starts`, with those that continue them.
std::string lines_starting(const Outline& copy, std::initializer_list<std::string_view> starts) {
  std::string lines;
  for (const std::string_view line : split_lines(copy.text)) {
    const std::string_view code = copy.syntax == Syntax::python ? line : trimmed(line);
    if (lines.ends_with("\\\n") ||
        std::ranges::any_of(starts, [&](auto start) { return code.starts_with(start); })) {
      lines += std::string(line) + '\n';
    }
  }
  return lines;
}

// What follows the #include in place of the whole library, which takes twice as long to compile.
std::string headers_for(const Outline& copy) {
  std::string headers = "<iostream>";
  for (const char* name : {"algorithm", "cassert", "cfloat", "climits", "cmath", "cstdint",
                           "cstring", "numeric", "vector"}) {
    headers += fmt::format("\n#include <{}>", name);
  }
  static const std::multimap<std::string_view, std::string_view> by_word{
      {"array", "array"},
      {"bitset", "bitset"},
      {"complex", "complex"},
      {"deque", "deque"},
      {"function", "functional"},
      {"list", "list"},
      {"map", "map"},
      {"mt19937", "random"},
      {"queue", "queue"},
      {"set", "set"},
      {"set", "iomanip"},
      {"stack", "stack"},
      {"stringstream", "sstream"},
      {"tuple", "tuple"},
      {"unordered_map", "unordered_map"},
      {"unordered_set", "unordered_set"}};
  for (const auto& [word, name] : by_word) {
    if (copy.mask.find(word) != std::string::npos) headers += fmt::format("\n#include <{}>", name);
  }
  return headers;
}

void bundle_c(Source& source, const Copies& copies) {
  // The headers come first, and their guards keep them out of the copies.
  const Outline& first = copies.begin()->second;
  std::string all = replaced(lines_starting(first, {"#"}), "<bits/stdc++.h>", headers_for(first));
  std::vector<std::string> mains(copies.rbegin()->first + 1, "0");
  for (const auto& [number, copy] : copies) {
    const bool is_c = copy.syntax == Syntax::c;
    std::vector<Mutation> changes = is_c ? renamings(copy, number) : std::vector<Mutation>();
    for (const Outline::Word& word : copy.words) {
      if (word.text != "include" || copy.sign_before(word.begin) != '#') continue;
      changes.push_back({word.begin, copy.text.find('\n', word.begin) - word.begin, ""});
      std::erase_if(changes, [&, line = changes.back()](const Mutation& change) {
        return change.offset > line.offset && change.offset <= line.offset + line.length;
      });
    }
    for (const Outline::Statement& part : copy.whole.parts) {
      const Outline::Word* name = copy.function_name(part);
      if (name != nullptr && name->text == "main")
        changes.push_back({part.end - 1, 0, "return 0;"});
    }
    const std::string text = changed(copy.text, changes);
    all += fmt::format("#line 1 \"{}{}\"\n", copy_prefix, number);
    all += is_c ? text : fmt::format("namespace copy_{} {{\n{}}}\n", number, text);
    mains[number] = "(signed (*)(signed, char**))" +
                    (is_c ? fmt::format("main_{}", number) : fmt::format("copy_{}::main", number));
  }
  source.files[source.main] =
      fmt::format("{}#line 1 \"{}\"\nsigned (*lampjudge_mains[])(signed, char**) = {{{}}};\n", all,
                  source.main, join(mains, ","));
  add_unit(source, "lampjudge_variants.c", explain_harness().at("variants.c"));
}

void bundle_java(Source& source, const Copies& copies, const std::string& main_class) {
  source = source_of_text("Variants.java", explain_harness().at("Variants.java"));
  std::string cases;
  for (const auto& [number, copy] : copies) {
    std::vector<Mutation> changes = renamings(copy, number);
    std::ranges::copy(counters_for(copy, "Variants.round(0)"), std::back_inserter(changes));
    for (const Outline::Word& word : copy.words) {
      if (word.bracket != Outline::none) continue;
      if (word.text == "public") changes.push_back({word.begin, word.text.size(), ""});
      if (word.text == "package") changes.push_back({word.begin, 0, "//"});
    }
    add_unit(source, fmt::format("{}{}.java", copy_prefix, number), changed(copy.text, changes));
    cases += fmt::format("case {0}: {1}_{0}.main(arguments); break;\n", number,
                         main_class.substr(main_class.rfind('.') + 1));
  }
  source.files[source.main] +=
      "class LampjudgeMains { static void run(int which, String[] arguments) throws Throwable { "
      "switch (which) {" +
      cases + "}}}\n";
}

void bundle_python(Source& source, const Copies& copies) {
  std::vector<std::string> texts(copies.rbegin()->first + 1);
  for (const auto& [number, copy] : copies) texts[number] = copy.text;
  source.files["lampjudge_texts.py"] = join(texts, "\n# The next variant\n");
  // A warm interpreter imports once what the main file names.
  std::string& main = source.files[source.main] = explain_harness().at("variants.py");
  main += "def names():\n    _ = signal\n";
  for (const std::string& name :
       tokens_in(lines_starting(copies.begin()->second, {"import", "from"}))) {
    if (std::isalpha(name[0] & 0xFF) != 0 && name != "import" && name != "from" && name != "as") {
      main += "    _ = " + name + '\n';
    }
  }
}

}  // namespace

std::size_t Variants::room_for(const Outline& outline) {
  const bool is_cheap = outline.syntax == Syntax::c || outline.syntax == Syntax::python;
  const std::size_t words = is_cheap ? 40'000 : 10'000;
  const std::size_t bytes = Toolchain::student_source_limit * 3 / 4;
  return std::min({std::size_t{is_cheap ? 300U : 70U}, words / (outline.words.size() + 1),
                   bytes / (outline.text.size() + 100)});
}

Variants::Variants(const Prober& prober, const Source& source,
                   const std::vector<std::string>& texts)
    : testset_(prober.testset()), language_(prober.side().language()) {
  Copies copies;
  for (std::size_t i = 0; i < texts.size(); ++i) {
    if (auto outline = Outline::of(texts[i], language_)) copies.emplace(i, std::move(*outline));
  }
  if (language_.gcc_like) {
    language_.flags.insert(language_.flags.end(), {"-O0", "-w", "-fpermissive", "-fmax-errors=0",
                                                   "-fno-diagnostics-show-caret"});
    language_.precompile = false;
    language_.reserves_addresses = true;  // Each copy has its own arrays.
  }
  // Or javac would tell of some errors only once those of other kinds are gone.
  if (language_.named_after_class) language_.flags.emplace_back("-XDshould-stop.ifError=FLOW");
  constexpr int most_builds = 3;
  for (int i = 0; i < most_builds && copies.contains(0) && !prober.stop().stop_requested(); ++i) {
    Source bundle = source;
    const Syntax syntax = copies.at(0).syntax;
    if (syntax == Syntax::python) bundle_python(bundle, copies);
    if (syntax == Syntax::java)
      bundle_java(bundle, copies, prober.side().runner.build().main_class);
    if (language_.gcc_like) bundle_c(bundle, copies);
    const Build build = testset_.engine().toolchain.compile(bundle, {.language = &language_});
    if (build.succeeded) {
      side_ = submission_side(testset_, build);
      for (const auto& [number, copy] : copies) built_.insert(number);
      return;
    }
    std::size_t dropped = 0;
    for (const Diagnostic& error : diagnostics_in(build.log)) {
      const std::string file = fs::path(error.file).stem();
      if (!error.is_error || !file.starts_with(copy_prefix)) continue;
      if (const auto number = whole_number<std::size_t>(file.substr(copy_prefix.size()))) {
        dropped += copies.erase(*number);
      }
    }
    if (dropped == 0) return;
  }
}

std::optional<Blob> Variants::run(std::size_t which, const Test& test, Duration time,
                                  const std::stop_token& stop) {
  if (!built_.contains(which)) return std::nullopt;
  const Blob input(fmt::format("{:04} {:04}\n{}", which, time / std::chrono::milliseconds(1),
                               test.input.text()));
  const bool is_warm = side_->warm->is_possible();
  const Clock::time_point began = Clock::now();
  const std::optional<Run> run =
      is_warm ? side_->warm->run(input, {}, stop) : side_->runner.run(input, stop);
  // A warm run that fails does not tell its time.
  const Duration wall = std::chrono::duration_cast<Duration>(Clock::now() - began);
  spent_ +=
      charge_for(side_->start_time(), run ? run->outcome.cpu : std::min(wall, time), wall).count();
  if (!run || run->verdict != Verdict::AC || run->outcome.cancelled) return std::nullopt;
  return run->output;
}

}  // namespace lampjudge
