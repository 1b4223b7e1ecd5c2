#include "explain/moves.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace lampjudge {
namespace {

class MoveFinder {
  using Statement = Outline::Statement;
  static constexpr std::size_t farthest = 3;  // In statements.

 public:
  MoveFinder(const Outline& outline, const std::vector<ProgramVariable>& variables)
      : outline_(outline), variables_(variables) {}

  std::vector<Move> find() {
    for (const Statement* parent : outline_.statements()) {
      const std::vector<Statement>& parts = parent->parts;
      const auto defines = [&](const Statement& part) {
        return outline_.function_name(part) != nullptr;
      };
      if (!is_python_ && std::ranges::any_of(parts, defines)) continue;
      for (std::size_t i = 0; i < parts.size(); ++i) {
        const bool is_inline = is_python_ && !outline_.has_block(parts[i]);
        if (!is_followed_by_else(parts, i) && !is_inline) move_end_of_block(parts, i);
        reorder(parts, i);
        join_to_condition_before(parts, i);
      }
    }
    return std::move(moves_);
  }

 private:
  static bool is_followed_by_else(const std::vector<Statement>& parts, std::size_t i) {
    return i + 1 < parts.size() && parts[i + 1].is_else();
  }

  bool is_movable(const Statement& part) const {
    const auto declares = [&](const ProgramVariable& variable) {
      return !is_python_ && part.body == Outline::none && part.holds(variable.name->begin);
    };
    return !part.is_else() && !part.is_label() && outline_.function_name(part) == nullptr &&
           part.keyword != "import" && std::ranges::none_of(variables_, declares);
  }

  // The lines of `from` to `end`, indented as `like` is.
  Mutation reindented(const Statement& from, std::size_t end, const Statement& like) const {
    const std::size_t start = outline_.start_of_line(from.begin) - 1;
    return {start, end - start,
            replaced(outline_.between(start, end), '\n' + outline_.indent_of(from.begin),
                     '\n' + outline_.indent_of(like.begin))};
  }

  void move_end_of_block(const std::vector<Statement>& parts, std::size_t i) {
    const Statement& block = parts[i];
    if (block.parts.empty() || (!block.is_loop() && !block.is_else() && block.keyword != "if"))
      return;
    const auto add = [&](std::vector<Mutation> changes) {
      moves_.push_back({std::move(changes), block.begin,
                        tr("once the block that starts here ends at another statement")});
    };
    for (std::size_t j = 1; j < block.parts.size(); ++j) {
      const Statement& first_out = block.parts[j];
      if (block.parts.size() - j > farthest || first_out.is_else()) continue;
      add(is_python_ ? std::vector{reindented(first_out, block.end, block)}
                     : std::vector<Mutation>{{first_out.begin, 0, "}"}, {block.end - 1, 1, ""}});
    }
    // After a jump, a statement would merely be left out.
    if (block.parts.back().is_jump()) return;
    for (std::size_t j = i + 1; j < std::min(i + farthest, parts.size()) && is_movable(parts[j]);
         ++j) {
      add(is_python_ ? std::vector{reindented(parts[i + 1], parts[j].end, block.parts[0])}
                     : std::vector<Mutation>{{block.body, 0, "{"}, {parts[j].end, 0, "}"}});
    }
  }

  void join_to_condition_before(const std::vector<Statement>& parts, std::size_t i) {
    if (i == 0 || parts[i].keyword != "if") return;
    const Statement& before = parts[i - 1];
    const bool is_chain = !is_python_ && before.keyword == "else" && !outline_.has_block(before) &&
                          !before.parts.empty() && before.parts[0].keyword == "if";
    if (before.keyword != "if" && before.keyword != "elif" && !is_chain) return;
    moves_.push_back({{{parts[i].begin, 0, is_python_ ? "el" : "else "}},
                      parts[i].begin,
                      tr("once this condition is tested only if the one before it is false")});
  }

  // The first of a few statements goes last, or the last goes first.
  void reorder(const std::vector<Statement>& parts, std::size_t i) {
    const auto swap = [&](std::size_t middle, std::size_t last, const Statement& moved) {
      const std::size_t first_end = parts[middle - 1].end;
      const std::size_t second = parts[middle].begin;
      moves_.push_back(
          {{{parts[i].begin, first_end - parts[i].begin, outline_.between(second, parts[last].end)},
            {second, parts[last].end - second, outline_.between(parts[i].begin, first_end)}},
           moved.begin,
           &moved == &parts[i] ? tr("once this statement comes a little later")
                               : tr("once this statement comes a little sooner")});
    };
    if (!is_movable(parts[i])) return;
    for (std::size_t last = i + 1; last < std::min(i + farthest, parts.size()); ++last) {
      if (parts[last].is_jump() || (!is_movable(parts[last]) && !parts[last].is_else())) return;
      if (is_followed_by_else(parts, last)) continue;
      if (!parts[i + 1].is_else()) swap(i + 1, last, parts[i]);
      if (!parts[last].is_else() && last > i + 1) swap(last, last, parts[last]);
    }
  }

  const Outline& outline_;
  const std::vector<ProgramVariable>& variables_;
  bool is_python_ = outline_.syntax == Syntax::python;
  std::vector<Move> moves_;
};

}  // namespace

std::vector<Move> moves_of(const Outline& outline, const std::vector<ProgramVariable>& variables) {
  return MoveFinder(outline, variables).find();
}

}  // namespace lampjudge
