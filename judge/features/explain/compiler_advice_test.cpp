// Compiles the programs in tests/compiler_examples.txt, which tells its own format.

#include "explain/compiler_advice.hpp"

#include <regex>
#include <set>

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "toolchain/test_support.hpp"

namespace lampjudge {
namespace {

struct CompilerExample {
  std::string code;
  std::string words;
  Source source;
  int line = 0;
  Build build;
};

void put_in_main(std::string& text, int& line, const std::string& ending) {
  const bool is_java = ending == "java";
  text =
      (is_java ? "import java.util.Scanner;\nclass Main { public static void main(String[] z) {\n"
               : "#include <stdio.h>\nint main() {\n") +
      ("int a = 1, b = 2;\n" + text) + (is_java ? "}}\n" : "}\n");
  line += line > 0 ? 3 : 0;
}

std::vector<CompilerExample> compiler_examples() {
  const std::string all =
      read_file(LAMPJUDGE_SOURCE_DIR "/judge/features/explain/tests/compiler_examples.txt");
  const std::regex heading("(==?) (\\w+) ([a-z ]+): (.*)");
  const std::vector<std::string_view> lines = split_lines(all);
  std::vector<CompilerExample> examples;
  for (auto at = lines.begin(); at != lines.end(); ++at) {
    if (!at->starts_with('=')) continue;
    const std::string first(*at);
    std::smatch parts;
    if (!std::regex_match(first, parts, heading)) throw std::runtime_error(first);
    const std::string endings = parts[3];
    for (const std::string_view ending : split(endings, ' ')) {
      std::string text;
      int line = 0;
      for (auto next = at + 1; next != lines.end() && next->size() > 2; ++next) {
        text += std::string(next->substr(2)) + '\n';
        if (next->starts_with('>')) line = static_cast<int>(next - at);
      }
      if (parts[1] == "=") put_in_main(text, line, std::string(ending));
      examples.push_back(
          {parts[2], parts[4], source_of_text("Main." + std::string(ending), text), line});
    }
  }
  return examples;
}

// javac takes half a second to start, so this has one of them compile all the examples.
constexpr const char* javac_in_a_loop = R"(import java.util.List;
import javax.tools.*;
class Main { public static void main(String[] args) throws Exception {
  JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
  JavaFileManager files = javac.getStandardFileManager(null, null, null);
  var log = new java.io.PrintWriter(System.out, true, java.nio.charset.StandardCharsets.UTF_8);
  for (String text : new String(System.in.readAllBytes(), "UTF-8").split("\f")) {
    var file = new SimpleJavaFileObject(new java.net.URI("Main.java"), JavaFileObject.Kind.SOURCE) {
      public CharSequence getCharContent(boolean lenient) { return text; }
    };
    javac.getTask(log, files, null, List.of("-proc:none", "-Xdiags:compact"), null, List.of(file)).call();
    log.println("\f");
  }
}})";

class CompilerAdvice : public Compiling {
 protected:
  void compile_java(const std::vector<CompilerExample*>& examples) {
    std::string texts;
    for (const CompilerExample* example : examples) texts += example->source.text() + '\f';
    const Build loop = compile("Main.java", javac_in_a_loop);
    const Ran ran = run(loop, texts);
    const std::vector<std::string_view> logs = split(ran.output, '\f');
    ASSERT_EQ(logs.size(), examples.size() + 1) << ran.errors;
    for (std::size_t i = 0; i < examples.size(); ++i) {
      examples[i]->build = {
          .log = std::string(logs[i]), .language = loop.language, .source_name = "Main.java"};
    }
  }

  void compile_all(std::vector<CompilerExample>& examples) {
    std::vector<CompilerExample*> java;
    std::vector<CompilerExample*> others;
    for (CompilerExample& example : examples) {
      (example.source.main.ends_with(".java") ? java : others).push_back(&example);
    }
    scheduler.for_each(others.size() + 1, [&](std::size_t i) {
      if (i == 0) return compile_java(java);
      others[i - 1]->build =
          toolchain.compile(others[i - 1]->source, {.author = Author::instructor});
    });
  }
};

TEST_F(CompilerAdvice, EachExampleIsToldItsFaultAndEachRuleHasAnExample) {
  if (!Languages().named("java").is_installed()) GTEST_SKIP() << "Java is not installed.";
  // Rules share codes, so each gets a number behind its own.
  Json rules = compiler_rules();
  std::set<std::string> unused;
  for (const char* table : {"foreign", "errors", "warnings"}) {
    for (Json& rule : rules[table]) {
      rule["code"] = fmt::format("{} {}", rule["code"].get<std::string>(), unused.size());
      unused.insert(rule["code"].get<std::string>());
    }
  }
  std::vector<CompilerExample> examples = compiler_examples();
  compile_all(examples);
  for (const auto& [code, words, source, line, build] : examples) {
    SCOPED_TRACE(source.main + '\n' + source.text() + build.log.substr(0, 600));
    const auto advise = build.succeeded ? advice_on_warnings : advice_on_error;
    const Advice advice = advise(source, build, rules).value_or(Advice{});
    EXPECT_EQ(advice.text.empty() ? "none" : split(advice.text.code, ' ')[0], code);
    if (advice.text.empty()) continue;
    EXPECT_THAT(advice.text.en, testing::HasSubstr(words));
    EXPECT_EQ(advice.place ? advice.place->line : 0, line);
    EXPECT_THAT(advice.text.zh, testing::Not(testing::ContainsRegex("^$|[{][a-z]+[}]")));
    EXPECT_EQ(advice.explains, !holds_any(advice.text.en, {"need not be why"}));
    unused.erase(advice.text.code);
  }
  EXPECT_THAT(unused, testing::IsEmpty());
}

TEST_F(CompilerAdvice, ColumnsAreFoundPastTabsAndTextInAnyEncoding) {
  for (const std::string text : {"请输入", "\xC7\xEB\xCA\xE4\xC8\xEB"}) {
    for (const auto& [name, code] :
         {std::pair{"a.c",
                    "int puts(const char*);\r\nint main() {\r\n\tputs(\"@\")\t// @\r\n}\r\n"},
          {"A.java", "class A {\r\nvoid f() {\r\n\tSystem.out.print(\"@\")\t// @\r\n}}\r\n"}}) {
      const Source source = source_of_text(name, replaced(code, "@", text));
      EXPECT_EQ(advice_on_error(source, toolchain.compile(source))->text.code, "no_semicolon");
    }
  }
}

}  // namespace
}  // namespace lampjudge
