// What is read from crash reports and from stored explanations.

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "explain/crash_report.hpp"

namespace lampjudge {
namespace {

Source three_lines(const char* name) { return source_of_text(name, "one\n  two\nthree\n"); }

TEST(CrashReport, TakesTheFirstFrameThatIsTheStudents) {
  const Finding finding =
      read_sanitizer_report(
          "==1==ERROR: AddressSanitizer: stack-buffer-overflow on address 0x1\n",
          "??:0\n/usr/include/a.cpp:1\n/x/data.cpp:1\n/x/a.cpp:2 (discriminator 3)\n",
          three_lines("a.cpp"))
          .value_or(Finding{});
  EXPECT_EQ(finding.line, 2);
  EXPECT_EQ(finding.code, "two");
  EXPECT_TRUE(finding.cause.en.starts_with("it reads or writes outside an array"));
}

TEST(CrashReport, SaysNothingOfALineThatDoesNotExistOrOfOtherText) {
  const Source source = three_lines("a.cpp");
  for (const char* report : {"a.cpp:4:1: runtime error: x", "a.cpp:0:1: runtime error: x",
                             "a.cpp:99999999999: runtime error: x", "a.cpp:2: debugging", ""}) {
    EXPECT_FALSE(read_sanitizer_report(report, "", source)) << report;
    EXPECT_FALSE(read_traceback(report, source, "a.cpp")) << report;
  }
}

TEST(CrashReport, ReadsAJavaTrace) {
  const Finding finding =
      read_traceback(
          "Exception in thread \"main\" java.lang.ArrayIndexOutOfBoundsException: Index 5 out of "
          "bounds for length 5\n\tat Main.press(Main.java:3)\n\tat Main.main(Main.java:1)\n",
          three_lines("mine.java"), "Main.java")
          .value_or(Finding{});
  EXPECT_EQ(finding.file, "mine.java");
  EXPECT_EQ(finding.line, 3);
  EXPECT_EQ(finding.cause.en, "index 5 is out of range");
}

TEST(CrashReport, NamesSlipsInReadingTheInput) {
  for (const auto& [error, cause] :
       {std::pair{"EOFError: EOF when reading a line", "it reads past the end"},
        {"ValueError: invalid literal for int() with base 10: '7 2'", "this text is not one"},
        {"FileNotFoundError: [Errno 2] No such file or directory: 'in'", "files cannot be"}}) {
    const auto finding =
        read_traceback("File \"a.py\", line 1\n" + std::string(error), three_lines("a.py"), "a.py");
    EXPECT_TRUE(finding.value_or(Finding{}).cause.en.starts_with(cause)) << error;
  }
}

TEST(ExplanationJson, ComesBackAsItWasStored) {
  const Explanation full{{{"no_carry", {"Carry.", "进位。"}}},
                         TestResult{.name = "small", .evidence = Evidence{{"2\n", 2}}},
                         Finding{"a.cpp", 3, "x", {"why", "原因"}, "detail", "sample/1"},
                         {{"A note.", ""}}};
  for (const Explanation& explanation : {full, Explanation{}}) {
    const Explanation loaded = explanation_from_json(Json::parse(to_text(json_of(explanation))));
    EXPECT_EQ(json_of(loaded), json_of(explanation));
    EXPECT_EQ(loaded.mistake(), explanation.mistake());
  }
}

}  // namespace
}  // namespace lampjudge
