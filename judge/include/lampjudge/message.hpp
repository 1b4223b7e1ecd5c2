// What a checker or a validator says. A plain string will do. Made with tr(), it also gives the
// judge its values, and a text that the judge's catalogue may translate:
//
//   lj::tr("lamp {lamp} is left dark", lamp).coded("wrong_lamps")
//   lj::tr("the sum is not {sum}", sum).zh("总和不是 {sum}")
#pragma once

#include <algorithm>
#include <concepts>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lj {
namespace detail {

// The name in the {placeholder} that `text` starts with, or nothing.
constexpr std::string_view placeholder_at(std::string_view text) {
  if (!text.starts_with('{')) return {};
  const std::size_t end = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz_", 1);
  return end != std::string_view::npos && text[end] == '}' ? text.substr(1, end - 1) : "";
}

// Calls `visit` with each placeholder's name, once, in the order of first appearance.
template <class Visit>
constexpr void each_placeholder(std::string_view text, Visit visit) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view name = placeholder_at(text.substr(at));
    if (!name.empty() && text.find(text.substr(at, name.size() + 2)) == at) visit(name);
  }
}

// Where `name` comes among the placeholders of `text`. Past them all if it is none of them.
constexpr std::size_t placeholder_index(std::string_view text, std::string_view name) {
  std::size_t index = 0;
  bool found = false;
  each_placeholder(text, [&](std::string_view next) {
    found = found || next == name;
    if (!found) ++index;
  });
  return index;
}

// `values` are in the order of the placeholders of `english`, of which `text` is a translation.
// It takes one pass, so that braces in a value stay text.
inline std::string fill(std::string_view text, std::string_view english,
                        const std::vector<std::string>& values) {
  std::string filled;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view name = placeholder_at(text.substr(at));
    const std::size_t index = name.empty() ? values.size() : placeholder_index(english, name);
    if (index < values.size()) {
      filled += values[index];
      at += name.size() + 1;
    } else {
      filled += text[at];
    }
  }
  return filled;
}

}  // namespace detail

struct Message {
  Message() = default;
  Message(std::string plain) : text(std::move(plain)) {}
  Message(std::string_view plain) : text(plain) {}
  Message(const char* plain) : text(plain) {}
  template <std::integral Number>
  Message(Number number) : text(std::to_string(number)) {}

  // A code names the kind of reason for programs, and stays when the wording changes.
  Message coded(std::string_view name) && {
    code = name;
    return std::move(*this);
  }

  // For a text that the judge's catalogue lacks. It has the same placeholders as the English.
  Message zh(std::string_view translation) && {
    chinese = translation;
    return std::move(*this);
  }

  std::string english() const {
    std::vector<std::string> texts;
    texts.reserve(values.size());
    for (const Message& value : values) texts.push_back(value.english());
    return detail::fill(text, text, texts);
  }

  std::string text;
  std::string chinese;
  bool translatable = false;
  std::string code;
  std::vector<Message> values;
};

// The values fill the text's {placeholders}, in the order in which these first appear.
template <class... Values>
Message tr(const char* text, const Values&... values) {
  Message message(text);
  message.translatable = true;
  (message.values.emplace_back(values), ...);
  return message;
}

// The same with a singular and a plural, of which the value of {count} chooses one.
template <class... Values>
Message trn(const char* one, const char* many, const Values&... values) {
  Message message = tr(many, values...);
  if (message.values.at(detail::placeholder_index(many, "count")).text == "1") message.text = one;
  return message;
}

namespace detail {

// For the judge: a line of "CODE TRANSLATABLE VALUES LENGTH CHINESE_LENGTH", the text, its Chinese,
// then each value likewise.
inline std::string packed(const Message& message) {
  std::string bytes =
      (message.code.empty() ? "-" : message.code) + (message.translatable ? " 1 " : " 0 ") +
      std::to_string(message.values.size()) + ' ' + std::to_string(message.text.size()) + ' ' +
      std::to_string(message.chinese.size()) + '\n' + message.text + message.chinese;
  for (const Message& value : message.values) bytes += packed(value);
  return bytes;
}

}  // namespace detail
}  // namespace lj
