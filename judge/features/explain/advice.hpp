// A hint, with the line of the source that it is about.
#pragma once

#include "base/text.hpp"
#include "explain/explanation.hpp"

namespace lampjudge {

struct Advice {
  Message text;
  std::optional<Finding> place;  // Its cause is the text.
  bool explains = true;          // False if it may be beside the point.
};

// It has no place if the main file has no such line.
inline Advice advice_at(const Source& source, int line, const Message& text) {
  const std::vector<std::string_view> lines = split_lines(source.text());
  if (line < 1 || line > std::ssize(lines)) return {text};
  return {text,
          Finding{source.main, line, std::string(trimmed(lines[line - 1]).substr(0, 200)), text}};
}

// False if there is no hint to add.
inline bool add_hint(Explanation& explanation, const Message& hint) {
  if (!hint.empty()) explanation.hints.push_back({"", hint, hint.code});
  return !hint.empty();
}

// Only one place is the finding. A further one is named in its hint.
inline void add_advice(Explanation& explanation, const Advice& advice) {
  if (explanation.finding && advice.place) {
    add_hint(explanation, tr("Line {line}: {hint}", advice.place->line, advice.text));
    return;
  }
  add_hint(explanation, advice.text);
  if (advice.place) explanation.finding = advice.place;
}

}  // namespace lampjudge
