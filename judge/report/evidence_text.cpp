#include "report/evidence_text.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "report/figures.hpp"

namespace lampjudge {
namespace {

constexpr std::size_t excerpt_lines = 8;

}  // namespace

std::string describe_window(const lj::Picture& picture) {
  const auto range = [](const char* what, long long first, std::size_t count, long long all) {
    if (static_cast<long long>(count) >= all) return std::string();
    return fmt::format(", {} {} to {} of {}", what, first, first + count - 1, all);
  };
  const std::size_t columns = picture.cells.empty() ? 0 : picture.cells[0].size();
  return range("rows", picture.corner.row, picture.cells.size(), picture.board.row) +
         range("columns", picture.corner.column, columns, picture.board.column);
}

void print_excerpt(Terminal& out, const std::string& title, const Excerpt& excerpt) {
  if (excerpt.size == 0) return out.line({{title, Style::bold}, {"  (empty)", Style::dim}});
  out.line({{title, Style::bold},
            {excerpt.is_whole() ? "" : "  (the start of " + format_bytes(excerpt.size) + ")",
             Style::dim}});
  out.block(excerpt.head, excerpt_lines);
}

void print_picture(Terminal& out, const lj::Picture& picture) {
  out.paragraph("", picture.title + describe_window(picture), Style::bold);
  for (const std::vector<lj::Cell>& row : picture.cells) {
    Line line{" "};
    for (const lj::Cell cell : row) {
      line.push_back(cell.marked ? Span(fmt::format("[{}]", cell.symbol), Style::bad)
                                 : Span(fmt::format(" {} ", cell.symbol)));
    }
    out.line(line);
  }
}

void print_difference(Terminal& out, const Difference& difference) {
  const auto print_side = [&](const char* label, const TokenInContext& side, Style style) {
    const auto fit = [](const std::string& text) { return clipped(printable(text), 24); };
    out.line(
        {label,
         fit(side.before),
         {side.token.empty() ? "[end]" : '[' + clipped(printable(side.token), 18) + ']', style},
         fit(side.after)});
  };
  out.line({{"First difference", Style::bold}});
  print_side("  expected  ", difference.expected, Style::good);
  print_side("  found     ", difference.found, Style::bad);
}

void print_evidence(Terminal& out, const TestResult& test) {
  const Evidence& evidence = *test.evidence;
  print_excerpt(out, evidence.dialogue ? "The validator's input" : "Input", evidence.input);
  if (test.verdict == Verdict::WA && !evidence.dialogue) {
    print_excerpt(out, "Output", evidence.output);
    print_excerpt(out, evidence.difference ? "Answer" : "A right answer", evidence.answer);
  }
  print_clues(out, evidence);
}

void print_clues(Terminal& out, const Evidence& evidence) {
  if (evidence.difference) print_difference(out, *evidence.difference);
  for (const lj::Picture& picture : evidence.pictures) print_picture(out, picture);
  if (evidence.errors.size > 0) {
    const std::vector<std::string_view> lines = split_lines(evidence.errors.head);
    const std::size_t skipped = lines.size() - std::min(lines.size(), excerpt_lines);
    out.line({{"Stderr", Style::bold}, {skipped > 0 ? "  (the end)" : "", Style::dim}});
    for (std::size_t i = skipped; i < lines.size(); ++i)
      out.paragraph("  ", lines[i].substr(0, 240));
  }
}

}  // namespace lampjudge
