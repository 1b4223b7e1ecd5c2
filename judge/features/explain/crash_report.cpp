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
  const Message outside =
      tr("it reads or writes outside an array. Check each index, and that a C "
         "string has room for the '\\0' that must end it");
  const Message from_empty = tr("an element is taken from an empty container");
  const Message arguments = tr("a call has too many or too few arguments");
  const Message not_whole =
      tr("a float stands where an integer is needed: / gives a float, and // does not");
  const Message text_or_number =
      tr("text and numbers are mixed up: input() gives text, which int() turns into a number");
  const Message bad_pointer =
      tr("it touches memory that is not its own, through a bad pointer or index");
  const Message no_digits = tr("the text that should be a number is empty");
  const Message not_a_number = tr("this text is not one number of the kind that is wanted");
  const Message no_memory = tr("the memory runs out here: work out how many items this must hold");
  const Message python_2 = tr("this is Python 2: in Python 3, write input() and range()");
  return {
      {" is negative", tr("a shift by {word}, but the count of a shift must not be negative")},
      {"negative shift count", tr("a shift by a negative count")},
      {" is too large for 32", tr("a shift by {word}, but the value has only 32 bits")},
      {" is too large for 64", tr("a shift by {word}, but the value has only 64 bits")},
      {"left shift of",
       tr("a left shift overflows a signed type, or starts from a negative value")},
      {" out of bounds for", tr("index {word} is out of range")},
      {"integer overflow", tr("the result does not fit in its signed type")},
      {"by zero", tr("a division by zero")},
      {"null pointer", tr("a null pointer is used")},
      {"without returning a value", tr("this function ends without returning a value")},
      {"not a valid value", tr("a variable is read before it is set")},
      {"variable length array", tr("an array's length is not positive")},
      {"buffer-overflow", outside},
      {"buffer-underflow", outside},
      {"insufficient space", out_of_range},
      {"size()' failed", out_of_range},
      {"out_of_range", out_of_range},
      {"from empty", from_empty},
      {"from an empty", from_empty},
      {"IndexError", out_of_range},
      {"empty()' failed", from_empty},
      {"-use-after-", tr("memory is used after its life has ended")},
      {"double-free", tr("memory is freed twice")},
      {"stack-overflow",
       tr("the stack is full: a recursion is too deep, or a local array too large")},
      {"StackOverflow", tr("the recursion is too deep")},
      {"RecursionError", tr("the recursion is too deep")},
      {"MemoryError", no_memory},
      {"allocation size", no_memory},
      {"input string: \"\"", no_digits},
      {"base 10: ''", no_digits},
      {"misaligned address", bad_pointer},
      {"EOFError", tr("it reads past the end of the input")},
      {"No line found", tr("it reads past the end of the input")},
      {"NoSuchElementException",
       tr("there is no next value to take: the input, or a collection, is used up")},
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
      {"KeyError", tr("this key is not in the dictionary or set")},
      {"integer string conversion",
       tr("the number has too many digits for Python: call sys.set_int_max_str_digits(0) first")},
      {"object is not callable", tr("what stands before ( is not a function: a * may be missing, "
                                    "or a variable may have a function's name")},
      {"'NoneType' object", tr("a value here is None, as is the result of sort(), append() and a "
                               "function with no return")},
      {"'map' object", tr("map() gives no list: put list() round it")},
      {"AttributeError", tr("this value has no method or field of that name: check the spelling, "
                            "and the value's type")},
      {"math domain error",
       tr("a function gets a number that it cannot take, as a root cannot take one below 0")},
      {"OverflowError", tr("a number is too large for this step. If the step uses floats, keep to "
                           "integers, with // and **")},
      {"NegativeArraySize", tr("an array's length is not positive")},
      {"IllegalFormatConversion",
       tr("the format does not fit the value's type: %d is for integers, and %f for doubles")},
      {"ConcurrentModification", tr("a collection is changed inside a loop over it")},
      {"an empty sequence", from_empty},
      {"EmptyStack", from_empty},
      {"positional argument", arguments},
      {" given)", arguments},
      {"argument, got", arguments},
      {"arguments, got", arguments},
      {"'float' object cannot be interpreted", not_whole},
      {"slices, not float", not_whole},
      {"non-int of type 'float'", not_whole},
      {"'str' and 'int'", text_or_number},
      {"'int' and 'str'", text_or_number},
      {"concatenate str (not \"int\")", text_or_number},
      {"'str' object cannot be interpreted", text_or_number},
      {"non-int of type 'str'", text_or_number},
      {"during string formatting", text_or_number},
      {"TypeError", tr("a value here is not of the type that this step needs")},
      {"NullPointerException", tr("a value here is null, as is an object not yet made, or a line "
                                  "read after the input's end")},
      {"IndexOutOfBounds", out_of_range},
      {"FileNotFound", tr("files cannot be opened here: read stdin and write stdout")},
      {"Assertion", tr("an assertion fails")},
      {"terminate called", tr("an exception is thrown, and nothing catches it")},
      {"SEGV", bad_pointer},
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
