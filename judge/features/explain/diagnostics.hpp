// Reads the errors and warnings in a compiler's log.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace lampjudge {

struct LogPlace {
  std::string file;  // Empty if it names none, as the linker's do not.
  int line = 0;
  int column = 0;  // From 1, or 0 if unknown. Python leaves out the spaces that indent.
};

struct Diagnostic : LogPlace {
  bool is_error = true;
  std::string message;             // Its quotation marks are ASCII.
  std::vector<std::string> notes;  // The lines after it.
  LogPlace use;  // If it lies in a macro or a template: the outermost place that uses that.
};

// Of gcc, the linker, javac or Python, in order. Long lines are cut.
std::vector<Diagnostic> diagnostics_in(std::string_view log);

}  // namespace lampjudge
