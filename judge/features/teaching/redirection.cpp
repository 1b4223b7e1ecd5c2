#include "teaching/redirection.hpp"

#include <vector>

#include <nlohmann/json.hpp>

#include "base/text.hpp"

namespace lampjudge {
namespace {

// What stands in for some text of a starter. FILE is the input's or the output's name.
struct Redirection {
  std::string_view place;
  std::string_view before;
  std::string_view input;
  std::string_view output;
  std::string_view after;
};

std::vector<Redirection> redirections() {
  constexpr std::string_view c_input = "  if (!freopen(FILE, \"r\", stdin)) return 1;\n";
  constexpr std::string_view c_output = "  if (!freopen(FILE, \"w\", stdout)) return 1;\n";
  const auto after_line = [](auto line, std::string_view input, std::string_view output) {
    return Redirection{line, line, input, output};
  };
  return {
      {.place = "input from stdin", .input = "input from FILE"},
      {.place = "answer on stdout", .output = "answer to FILE"},
      after_line("int main() {\n", c_input, c_output),
      after_line("int main(void) {\n", c_input, c_output),
      after_line("func main() {\n", "\tos.Stdin, _ = os.Open(FILE)\n",
                 "\tos.Stdout, _ = os.Create(FILE)\n"),
      {.place = "io::stdin()", .input = "std::fs::File::open(FILE)?"},
      {.place = "io::stdout()", .output = "std::fs::File::create(FILE)?"},
      after_line("import sys\n", "sys.stdin = open(FILE)\n", "sys.stdout = open(FILE, \"w\")\n"),
      // It must come before the fields that wrap System.in.
      {"public class Main {\n", "public class Main {\n  static {\n    try {\n",
       "      System.setIn(new java.io.FileInputStream(FILE));\n",
       "      System.setOut(new java.io.PrintStream(FILE));\n",
       "    } catch (java.io.IOException error) {\n"
       "      throw new java.io.UncheckedIOException(error);\n    }\n  }\n\n"}};
}

// JSON's quotes and escapes are those of all these languages.
std::string naming_file(std::string_view code, const std::string& file) {
  return file.empty() ? "" : replaced(code, "FILE", nlohmann::json(file).dump());
}

}  // namespace

std::string with_named_files(std::string starter, const NamedFiles& files) {
  for (const auto& [place, before, input, output, after] : redirections()) {
    const std::string code = naming_file(input, files.input) + naming_file(output, files.output);
    if (!code.empty())
      starter = replaced(starter, place, fmt::format("{}{}{}", before, code, after));
  }
  return starter;
}

}  // namespace lampjudge
