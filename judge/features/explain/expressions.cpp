#include "explain/expressions.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace lampjudge {
namespace {

const TokenList assignments{
    "=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>=", "//=", "**="};
const TokenList common_comparisons{"==", "!=", "<", ">", "<=", ">=", "not"};
const TokenList python_comparisons{"==", "!=", "<", ">", "<=", ">=", "not", "in", "is"};

// The length of the <int> in vector<int>( or limits<int>::, or 0.
std::size_t type_arguments_length(std::string_view rest) {
  const auto is_in_type = [](char sign) { return is_in_word(sign) || sign == ' ' || sign == ':'; };
  const std::size_t close =
      std::find_if_not(rest.begin() + 1, rest.end(), is_in_type) - rest.begin();
  return rest.substr(close).starts_with(">(") || rest.substr(close).starts_with(">::") ? close + 1
                                                                                       : 0;
}

std::size_t end_of_token(const Outline& outline, std::size_t at) {
  const std::string_view rest = std::string_view(outline.mask).substr(at);
  if (rest[0] == '"' || rest[0] == '\'')
    return at + std::min(rest.find(rest[0], 1), rest.size() - 1) + 1;
  if (is_in_word(rest[0])) {
    const bool is_number = std::isdigit(rest[0] & 0xFF) != 0;
    const auto goes_on = [&](char sign) {
      return is_in_word(sign) || (is_number && (sign == '.' || sign == '\''));
    };
    return at + (std::ranges::find_if_not(rest, goes_on) - rest.begin());
  }
  if (rest[0] == '<' && type_arguments_length(rest) > 0) return at + type_arguments_length(rest);
  for (const std::string_view sign :
       {"<<=", ">>=", ">>>", "//=", "**=", "<<", ">>", "++", "--", "&&", "||", "->", "::"}) {
    if (rest.starts_with(sign)) return at + sign.size();
  }
  const bool ends_in_equals = rest.substr(1).starts_with('=') &&
                              std::string_view("+-*/%&|^<>=!:").find(rest[0]) != Outline::none;
  return ends_in_equals ? at + 2 : outline.past(at);
}

// From `at` to the end of the line, or of the brackets round it.
TextRange rest_of_expression(const Outline& outline, std::size_t at) {
  std::size_t end = at;
  for (; end < outline.mask.size(); end = outline.past(end)) {
    const char sign = outline.mask[end];
    if (sign == ')' || sign == ']' || sign == '}' ||
        (sign == '\n' && outline.mask[end - 1] != '\\'))
      break;
  }
  return {at, end};
}

// What stands before the ? at `end`.
TextRange before_question_mark(const Outline& outline, std::size_t end) {
  std::size_t begin = end;
  while (begin > 0 && std::string_view("([{};?").find(outline.mask[begin - 1]) == Outline::none) {
    begin = std::min(begin - 1, outline.partner[begin - 1]);
  }
  const Expression all(outline, {begin, end});
  std::size_t first = 0;
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (all.is(i, assignments) || all.is(i, {",", ":", "return", "else"})) {
      first = i + 1;
    }
    if (all.is(i, {"if", "for", "while"})) first = i + 2;
    if (all[i] == "define") first = i + 3;
  }
  return all.slice(first).range();
}

// The tokens of a name at `first`, with its subscripts and members, but not with a method.
Expression target_from(const Expression& tokens, std::size_t first) {
  std::size_t last = tokens.is_name(first) ? first + 1 : first;
  while (last > first) {
    const bool is_member =
        tokens.is(last, {".", "->"}) && tokens.is_name(last + 1) && !tokens.starts(last + 2, '(');
    if (!is_member && !tokens.starts(last, '[')) break;
    last += is_member ? 2 : 1;
  }
  return tokens.slice(first, last);
}

// The same, of one that ends before `last`.
Expression target_before(const Expression& tokens, std::size_t last) {
  std::size_t first = last - 1;
  while (tokens.starts(first, '[') || tokens.is(first - 1, {".", "->"})) {
    first -= tokens.starts(first, '[') ? 1 : 2;
  }
  if (!tokens.is_name(first) || tokens[first] == "auto") return tokens.slice(0, 0);
  return tokens.slice(first == 1 && tokens[0] == "*" ? 0 : first, last);
}

std::vector<Expression> assigned_in(const Expression& statement) {
  const Syntax syntax = statement.outline().syntax;
  const bool declares = syntax != Syntax::python && statement.is_name(0) &&
                        (statement.is_name(1) || statement.is(1, {"<", "::", "*", "&", "[]"}));
  const bool reads = statement.has({"cin"});
  const std::size_t end = std::min(statement.find({"lambda"}), statement.size());
  std::size_t last_equals = 0;
  for (std::size_t i = 0; i < end; ++i) last_equals = statement[i] == "=" ? i : last_equals;
  std::vector<Expression> targets;
  for (std::size_t i = 0; i < end; ++i) {
    const bool is_unpacked = syntax == Syntax::python && statement[i] == "," && i < last_equals;
    const bool counts = syntax != Syntax::python && statement.is(i, {"++", "--"});
    if ((reads && statement[i] == ">>") || (counts && statement.is_name(i + 1))) {
      targets.push_back(target_from(statement, i + 1));
    } else if (counts || is_unpacked || statement.is(i, assignments)) {
      const Expression target = target_before(statement, i);
      const bool is_starred = syntax == Syntax::python && target[0] == "*";
      targets.push_back(declares && !counts ? target.slice(0, 1)
                                            : target.slice(is_starred ? 1 : 0));
    }
  }
  return targets;
}

std::vector<Expression> changed_by_call(const Expression& statement) {
  // The first and the last of the arguments that each changes.
  static const std::map<std::string_view, std::pair<std::size_t, std::size_t>> changers{
      {"sort", {0, 0}},    {"reverse", {0, 0}}, {"swap", {0, 1}},     {"getline", {1, 1}},
      {"gets", {0, 0}},    {"fgets", {0, 0}},   {"scanf", {1, 20}},   {"strcpy", {0, 0}},
      {"strcat", {0, 0}},  {"sprintf", {0, 0}}, {"heappush", {0, 0}}, {"heappop", {0, 0}},
      {"heapify", {0, 0}}, {"fill", {0, 0}}};
  const std::size_t call = statement.size() - 1;
  if (!statement.starts(call, '(') || !statement.is_name(call - 1)) return {};
  const Expression receiver = target_from(statement, 0);
  const bool is_class = statement[0].size() > 2 && std::isupper(statement[0][0] & 0xFF) != 0;
  std::vector<Expression> targets;
  if (statement[receiver.size()] == "." && !is_class) targets.push_back(receiver);
  const auto changer = changers.find(statement[call - 1]);
  std::size_t place = 0;
  for (const Expression& argument : statement.inside(call).split_at({","})) {
    const bool is_changed = changer != changers.end() && place >= changer->second.first &&
                            place <= changer->second.second && !argument.has({"="});
    if (argument[0] == "&") {
      targets.push_back(target_from(argument, 1));
    } else if (is_changed) {
      // As in sort(all(v)).
      targets.push_back(target_from(argument.starts(1, '(') ? argument.inside(1) : argument, 0));
    }
    ++place;
  }
  return targets;
}

}  // namespace

Expression::Expression(const Outline& outline, TextRange range) : outline_(&outline) {
  for (std::size_t at = range.begin; (at = outline.next(at)) < range.end; at = tokens_.back().end) {
    tokens_.push_back({at, std::min(end_of_token(outline, at), range.end)});
  }
}

bool Expression::is_name(std::size_t i) const {
  return i < size() && is_in_word((*this)[i][0]) && std::isdigit((*this)[i][0] & 0xFF) == 0;
}

std::size_t Expression::find(TokenList tokens, std::size_t from) const {
  while (from < size() && !is(from, tokens)) ++from;
  return from < size() ? from : Outline::none;
}

Expression Expression::slice(std::size_t first, std::size_t last) const {
  last = std::min(last, size());
  return {*outline_,
          first < last ? TextRange{tokens_[first].begin, tokens_[last - 1].end} : TextRange()};
}

Expression Expression::inside(std::size_t i) const {
  return {*outline_, {tokens_[i].begin + 1, tokens_[i].end - 1}};
}

std::vector<Expression> Expression::split_at(TokenList separators) const {
  std::vector<Expression> parts;
  for (std::size_t first = 0; first < size();) {
    const std::size_t last = std::min(find(separators, first), size());
    if (last > first) parts.push_back(slice(first, last));
    first = last + 1;
  }
  return parts;
}

bool Expression::is_constant() const {
  static const std::set<std::string_view> names{"true", "false", "True", "False",  "None",
                                                "null", "NULL",  "EOF",  "nullptr"};
  if (size() == 1 && starts(0, '(')) return inside(0).size() > 0 && inside(0).is_constant();
  const std::size_t last = (*this)[0] == "-" ? 1 : 0;
  if (size() != last + 1) return size() == 0;
  return is_name(last) ? names.contains((*this)[last]) : !starts(last, '(') && !starts(last, '[');
}

std::vector<Condition> conditions_of(const Outline& outline) {
  std::vector<Condition> conditions;
  const auto add = [&](const Expression& condition, bool of_loop) {
    if (!condition.is_constant() && !condition.has({";", "instanceof"})) {
      conditions.push_back({condition.range(), of_loop});
    }
  };
  const bool is_python = outline.syntax == Syntax::python;
  for (const Outline::Word& word : outline.words) {
    const bool of_loop = word.text == "while" || (word.text == "for" && !is_python);
    if (word.text != "if" && word.text != "elif" && !of_loop) continue;
    const std::size_t open = outline.next(word.end());
    if (is_python) {
      const Expression rest(outline, rest_of_expression(outline, open));
      add(rest.slice(0, rest.find({":", "else", "if", "for"})), of_loop);
    } else if (outline.mask[open] == '(' && outline.sign_before(word.begin) != '#') {
      const Expression heading(outline, {open + 1, outline.partner[open]});
      const std::size_t first = heading.find({";"});
      if (word.text != "for") add(heading, of_loop);
      if (word.text == "for" && first != Outline::none) {
        add(heading.slice(first + 1, heading.find({";"}, first + 1)), of_loop);
      }
    }
  }
  for (std::size_t end = 0;
       !is_python && (end = outline.mask.find('?', end + 1)) != Outline::none;) {
    if (outline.sign_before(end) != '<') add({outline, before_question_mark(outline, end)}, false);
  }
  return conditions;
}

std::vector<TextRange> operands_of(const Expression& condition) {
  if (condition.is_constant()) return {};
  if (condition.size() == 1 && condition.starts(0, '(')) {
    const std::vector<TextRange> inner = operands_of(condition.inside(0));
    return inner == std::vector{condition.inside(0).range()} ? std::vector{condition.range()}
                                                             : inner;
  }
  if (condition.size() == 2 && condition[0] == "!") return operands_of(condition.slice(1));
  if (condition.has(assignments) || condition.has({",", "?", ":=", "if", "for", "lambda"})) {
    return {condition.range()};
  }
  const bool is_python = condition.outline().syntax == Syntax::python;
  const TokenList comparisons = is_python ? python_comparisons : common_comparisons;
  std::vector<Expression> parts;
  if (condition.has({"&&", "||", "and", "or"})) {
    parts = condition.split_at({"&&", "||", "and", "or"});
  } else if (!condition.has(comparisons)) {
    return {condition.range()};
  } else if (!is_python && condition.has({"&", "|", "^"})) {
    parts = condition.split_at({"&", "|", "^"});  // Outside Python, these bind less tightly.
  } else {
    parts = condition.split_at(comparisons);
  }
  std::vector<TextRange> operands;
  for (const Expression& part : parts)
    std::ranges::copy(operands_of(part), std::back_inserter(operands));
  return operands;
}

std::vector<TextRange> subscripts_of(const Expression& target) {
  std::vector<TextRange> subscripts;
  for (std::size_t i = 0; i < target.size(); ++i) {
    if (!target.starts(i, '[')) continue;
    const Expression subscript = target.inside(i);
    if (!subscript.is_constant() && !subscript.has({":"})) subscripts.push_back(subscript.range());
  }
  return subscripts;
}

std::vector<Expression> targets_of(const Expression& statement) {
  std::vector<Expression> targets = assigned_in(statement);
  if (targets.empty()) targets = changed_by_call(statement);
  std::set<std::string_view> seen{""};
  std::erase_if(targets, [&](const Expression& target) {
    return !seen.insert(target.range().in(statement.outline().text)).second;
  });
  return targets;
}

}  // namespace lampjudge
