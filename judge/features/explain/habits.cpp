#include "explain/habits.hpp"

#include <algorithm>
#include <regex>

#include "base/text.hpp"
#include "explain/outline.hpp"

namespace lampjudge {
namespace {

// The first line of code that matches once its spaces are gone, or 0. It leaves out what only runs
// at home: the judge defines ONLINE_JUDGE, and no LOCAL or DEBUG.
int line_with(const Source& source, const std::string& pattern) {
  const std::regex expression(pattern);
  const std::string code = blank_comments_and_literals(source.text());
  bool at_home = false;
  int number = 0;
  for (const std::string_view line : split_lines(code)) {
    ++number;
    const std::string packed = replaced(trimmed(line).substr(0, 400), " ", "");
    if (packed.starts_with("#if")) {
      const bool negated = packed.starts_with("#ifndef") || packed.starts_with("#if!");
      at_home = negated == (packed.find("ONLINE_JUDGE") != std::string::npos);
    }
    if (packed.starts_with("#else")) at_home = !at_home;
    if (packed.starts_with("#endif")) at_home = false;
    if (!at_home && std::regex_search(packed, expression)) return number;
  }
  return 0;
}

// Whether the line is part of a macro or a function that nothing else names.
bool is_never_used(const Source& source, const Language& language, int line) {
  const std::optional<Outline> outline = Outline::of(source.text(), language);
  if (!outline) return false;
  const std::vector<std::string> tokens = tokens_in(split_lines(outline->mask).at(line - 1));
  if (tokens.size() > 2 && tokens[1] == "define") return outline->is_unused(tokens[2]);
  return std::ranges::any_of(outline->whole.parts, [&](const Outline::Statement& part) {
    const Outline::Word* name = outline->function_name(part);
    return name != nullptr && outline->line_at(part.begin) <= line &&
           line <= outline->line_at(part.end - 1) && outline->is_unused(name->text);
  });
}

bool has_non_ascii(const std::string& text) {
  return std::ranges::any_of(text, [](char byte) { return (byte & 0x80) != 0; });
}

bool may_read(const Source& source) {
  return std::ranges::any_of(source.files, [](const auto& file) {
    const std::string text = lowercase(file.second);
    return std::ranges::any_of(
        std::array{"scan", "cin", "get", "read", "input(", "=input", "= input", "stdin", "open",
                   "system.in", "console", "fileinput"},
        [&](const char* word) { return text.find(word) != std::string::npos; });
  });
}

bool makes_several_readers(const Source& source, const Language& language) {
  const std::optional<Outline> outline = Outline::of(source.text(), language);
  if (!outline) return false;
  constexpr std::string_view scanner = "(System.in)";
  const std::size_t at = outline->mask.find(scanner);
  return at != outline->mask.rfind(scanner) ||
         std::ranges::any_of(outline->statements(), [&](const Outline::Statement* statement) {
           return statement->is_loop() && statement->holds(at);
         });
}

Message crash_habit(const Source& source, const Language& language, const TestResult& failure,
                    const std::string& log) {
  const std::string& errors = failure.evidence->errors.head;
  const auto says = [&](const std::string& text) { return errors.find(text) != std::string::npos; };
  const std::string stem = fs::path(source.main).stem();
  if (language.imports_modules && says("partially initialized module '" + stem + "'")) {
    return tr("Your file is called {file}, so import {module} finds it and not the library. Give "
              "the file another name.",
              source.main, stem)
        .coded("shadowed_module");
  }
  if (holds_any(errors, {"Main method not found", "Main method is not static",
                         "Could not find or load main class"})) {
    return tr("Java finds nowhere to start. The class needs public static void main(String[] "
              "args), spelt just so.")
        .coded("no_main");
  }
  if (holds_any(errors, {"NoSuchElementException", "NullPointerException", "null string"}) &&
      makes_several_readers(source, language)) {
    return tr("Your program can make more than one Scanner or reader on System.in. The first takes "
              "in far more than it is asked for, and leaves nothing for the next. Make one, and "
              "use it "
              "throughout.")
        .coded("several_scanners");
  }
  if (says("input string: \"\"") &&
      holds_any(source.text(), {".nextInt(", ".nextLong(", ".next("}) &&
      holds_any(source.text(), {".nextLine("})) {
    return tr("After nextInt or next, nextLine gives what is left of the same line, which is often "
              "nothing. See whether that happens here.")
        .coded("rest_of_line");
  }
  if (!language.gcc_like || failure.message.code != "exit_status") return {};
  if (log.find("[-Wmain]") != std::string::npos) {
    return tr("A void main ends with a stray exit status. Write int main.").coded("void_main");
  }
  return tr("Only the exit status 0 counts as a normal end. See why main returns, or exit is "
            "given, another number: a program that has done its work ends with return 0;")
      .coded("exit_status");
}

}  // namespace

Message file_hint(const Source& source, const Language& language) {
  const int line = line_with(source, R"(fopen\(|ifstream\w*[({]|\.open\(|freopen\((?!NULL|null))");
  if (line == 0 || is_never_used(source, language, line)) return {};
  return tr("Line {line} opens a file, but freopen, fopen and ifstream cannot open files here. "
            "Read stdin and write stdout: remove the call, or put it inside #ifndef ONLINE_JUDGE.",
            line)
      .coded("opens_file");
}

std::vector<Message> habit_hints(const Source& source, const Language& language,
                                 const Result& result) {
  const bool passes_none = std::ranges::count(result.tests, Verdict::AC, &TestResult::verdict) == 0;
  // If a test passes, the call may have done no harm: it may be made only where the file exists.
  if (language.gcc_like && !result.limits.files.any() && passes_none) {
    if (const Message hint = file_hint(source, language); !hint.empty()) return {hint};
  }
  const TestResult* failure = result.first_visible_failure();
  if (failure == nullptr || !failure->evidence) return {};
  const Verdict verdict = failure->verdict;
  std::vector<Message> hints;
  if (verdict == Verdict::RE) {
    const Message hint = crash_habit(source, language, *failure, result.compiler_log);
    if (!hint.empty()) hints.push_back(hint);
  }
  // If a test is passed, something else has ended the loop.
  if ((verdict == Verdict::TLE || verdict == Verdict::OLE) && passes_none) {
    if (const int line = line_with(source, R"(while\(scanf\((?:[^()]|\([^()]*\))*\)(?:!=0)?\))")) {
      hints.push_back(tr("At the end of the input, scanf returns EOF, which is -1 and counts as "
                         "true, so the condition on line {line} does not end the loop there. "
                         "Compare it: while (scanf(...) != EOF).",
                         line)
                          .coded("no_end_of_input"));
    }
  }
  if (verdict != Verdict::WA) return hints;
  if (first_non_text(source.text()) && has_non_ascii(failure->evidence->answer.head)) {
    hints.push_back(
        tr("The source is not UTF-8, so its text cannot match the answer's. Save it as UTF-8.")
            .coded("source_encoding"));
  }
  if (!trimmed(failure->evidence->input.head).empty() && !may_read(source)) {
    hints.push_back(tr("Your program never reads its input. Each test gives other values on stdin, "
                       "so read them there.")
                        .coded("no_input"));
  }
  return hints;
}

}  // namespace lampjudge
