#include "explain/crash_report.hpp"

#include <algorithm>
#include <charconv>

#include "base/text.hpp"

namespace lampjudge {
namespace {

struct Cause {
  std::string_view marker;
  Message words;  // {word} stands for the word before the marker.
};

// The first that matches counts.
std::vector<Cause> known_causes() {
  const Message out_of_range = tr("an index is out of range");
  const Message not_a_number =
      tr("this text is not one number of the kind that is read: a line may hold several");
  const Message no_memory = tr("the memory runs out here: work out how many items this must hold");
  const Message python_2 = tr("this is Python 2: in Python 3, write input() and range()");
  return {
      {" is negative", tr("a shift by {word}, but the count of a shift must not be negative")},
      {"negative shift count", tr("a shift by a negative count")},
      {" is too large for 32", tr("a shift by {word}, but the value has only 32 bits")},
      {" is too large for 64", tr("a shift by {word}, but the value has only 64 bits")},
      {"left shift of", tr("a left shift overflows a signed type")},
      {" out of bounds for", tr("index {word} is out of range")},
      {"integer overflow", tr("the result does not fit in its signed type")},
      {"by zero", tr("a division by zero")},
      {"null pointer", tr("a null pointer is used")},
      {"without returning a value", tr("this function ends without returning a value")},
      {"not a valid value", tr("a variable is read before it is set")},
      {"variable length array", tr("an array's length is not positive")},
      {"buffer-overflow", out_of_range},
      {"buffer-underflow", out_of_range},
      {"insufficient space", out_of_range},
      {"size()' failed", out_of_range},
      {"out_of_range", out_of_range},
      {"IndexError", out_of_range},
      {"empty()' failed", tr("an element is taken from an empty container")},
      {"-use-after-", tr("memory is used after its life has ended")},
      {"double-free", tr("memory is freed twice")},
      {"stack-overflow", tr("the recursion is too deep")},
      {"StackOverflow", tr("the recursion is too deep")},
      {"RecursionError", tr("the recursion is too deep")},
      {"MemoryError", no_memory},
      {"allocation size", no_memory},
      {"input string: \"\"",
       tr("the text is empty, as when nextLine gives the rest of the line that nextInt has read")},
      {"EOFError", tr("it reads past the end of the input")},
      {"NoSuchElementException", tr("it reads past the end of the input")},
      {"invalid literal for int", not_a_number},
      {"could not convert string to float", not_a_number},
      {"NumberFormatException", not_a_number},
      {"InputMismatchException",
       tr("the next value of the input is not of the type that is read, or is too large for it")},
      {"values to unpack", tr("there are more or fewer values than variables to put them in")},
      {"name 'raw_input'", python_2},
      {"name 'xrange'", python_2},
      {"NameError", tr("this name has no value yet: check its spelling, and where it is set")},
      {"UnboundLocalError",
       tr("a function uses its variable before setting it: for one from outside, write global")},
      {"No module named", tr("this module is not here: use the standard library")},
      {"KeyError", tr("this key is not in the dictionary")},
      {"integer string conversion",
       tr("the number has too many digits for Python: call sys.set_int_max_str_digits(0) first")},
      {"object is not callable", tr("what stands before ( is not a function: a * may be missing, "
                                    "or a variable may have a function's name")},
      {"AttributeError",
       tr("this value has no method of that name: check the spelling, and the value's type")},
      {"math domain error", tr("a root or a logarithm is taken of a number that has none")},
      {"OverflowError",
       tr("the number is too large for a float: keep to integers, with // and **")},
      {"NegativeArraySize", tr("an array's length is not positive")},
      {"IllegalFormatConversion",
       tr("the format does not fit the value's type: %d is for integers, and %f for doubles")},
      {"ConcurrentModification", tr("a collection is changed inside a loop over it")},
      {"an empty sequence", tr("an element is taken from an empty container")},
      {"EmptyStack", tr("an element is taken from an empty container")},
      {"TypeError", tr("a value has the wrong type, or a call has the wrong arguments. Mind that "
                       "input() gives text, and / gives a float")},
      {"NullPointerException", tr("a null pointer is used")},
      {"IndexOutOfBounds", out_of_range},
      {"FileNotFound", tr("files cannot be opened here: read stdin and write stdout")},
      {"Assertion", tr("an assertion fails")},
      {"terminate called", tr("an exception is thrown, and nothing catches it")},
      {"SEGV", tr("it touches memory that is not its own, through a bad pointer or index")},
  };
}

Localized cause_of(std::string_view detail) {
  static const std::vector<Cause> causes = known_causes();
  for (const Cause& cause : causes) {
    const std::size_t at = detail.find(cause.marker);
    if (at == std::string_view::npos) continue;
    const std::string_view before = detail.substr(0, at);
    const std::string_view word = before.substr(before.rfind(' ') + 1);
    return cause.words.with(word);
  }
  return tr("the program stops with an error");
}

// The line of `file` whose number `text` starts with.
std::optional<Finding> finding_at(const Source& source, const std::string& file,
                                  std::string_view text, std::string_view detail) {
  int line = 0;
  std::from_chars(text.data(), text.data() + text.size(), line);
  const std::vector<std::string_view> lines = split_lines(source.files.at(file));
  if (line < 1 || line > std::ssize(lines)) return std::nullopt;
  return Finding{file, line, std::string(trimmed(lines[line - 1]).substr(0, 200)), cause_of(detail),
                 std::string(trimmed(detail).substr(0, 300))};
}

// "FOLDER/FILE:LINE...", if FILE is part of the source.
std::optional<Finding> locate(std::string_view place, const Source& source,
                              std::string_view detail) {
  if (place.starts_with("/usr/")) return std::nullopt;
  const std::string path = '/' + std::string(place);
  for (const auto& [file, text] : source.files) {
    const std::size_t at = path.find('/' + file + ':');
    if (at != std::string::npos) {
      return finding_at(source, file, std::string_view(path).substr(at + file.size() + 2), detail);
    }
  }
  return std::nullopt;
}

// From `marker` on, in the last line that has it.
std::string_view last_line_from(std::string_view text, std::string_view marker) {
  const std::size_t at = text.rfind(marker);
  return at == std::string_view::npos ? "" : text.substr(at, text.find('\n', at) - at);
}

}  // namespace

std::optional<Finding> read_sanitizer_report(std::string_view report, std::string_view frames,
                                             const Source& source) {
  constexpr std::string_view undefined = ": runtime error: ";
  std::string detail(last_line_from(report, undefined));
  if (!detail.empty()) {
    const std::string_view before = report.substr(0, report.rfind(undefined));
    detail.erase(0, undefined.size());
    if (auto found = locate(before.substr(before.rfind('\n') + 1), source, detail)) return found;
  } else {
    // "ERROR: AddressSanitizer: KIND on address ...", and after an abort, the library's reason.
    const std::string_view error = last_line_from(report, "ERROR: AddressSanitizer: ");
    if (error.empty()) return std::nullopt;
    detail = error.substr(7, error.find(" on ") - 7);
    for (const std::string_view marker : {"terminate called", "Assertion "}) {
      const std::string_view reason = last_line_from(report, marker);
      if (detail.ends_with("ABRT") && !reason.empty()) detail = reason;
    }
  }
  for (const std::string_view frame : split_lines(frames)) {
    if (auto found = locate(frame, source, detail)) return found;
  }
  return std::nullopt;
}

std::optional<Finding> read_traceback(std::string_view errors, const Source& source,
                                      const std::string& built_name) {
  const std::string python_frame = "File \"" + built_name + "\", line ";
  if (const std::string_view frame = last_line_from(errors, python_frame); !frame.empty()) {
    return finding_at(source, source.main, frame.substr(python_frame.size()),
                      split_lines(trimmed(errors)).back());
  }
  const std::string java_frame = '(' + built_name + ':';
  const std::string_view exception = last_line_from(errors, "Exception in thread");
  const std::size_t at = errors.find(java_frame);
  if (exception.empty() || at == std::string_view::npos) return std::nullopt;
  return finding_at(source, source.main, errors.substr(at + java_frame.size()), exception);
}

}  // namespace lampjudge
