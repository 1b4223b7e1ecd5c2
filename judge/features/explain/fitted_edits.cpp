#include "explain/fitted_edits.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "diff/mutants.hpp"

namespace lampjudge {
namespace {

class EditFitter {
 public:
  explicit EditFitter(const TracedFailure& traced) : traced_(traced) {}

  std::vector<Edit> find() {
    add_spellings();
    if (traced_.parting) add_printed_numbers(*traced_.parting);
    add_compared_numbers();
    return std::move(edits_);
  }

 private:
  void add(TextRange range, const std::string& to, const Message& how) {
    constexpr std::size_t most = 16;
    if (edits_.size() == most || !seen_.emplace(range.begin, to).second) return;
    edits_.push_back({Mutation{range.begin, range.end - range.begin, to}.applied_to(outline_.text),
                      outline_.line_at(range.begin), how});
  }

  void add_other_text(TextRange range, const std::string& to) {
    add(range, to, tr("once `{old}` here is `{new}`", printable(range.in(outline_.text)), to));
  }

  // A word in a string is nearly one of the input or the answer, which the source does not have.
  void add_spellings() {
    std::vector<std::string> words =
        tokens_in(traced_.failed.result.evidence->input.head.substr(0, 100));
    if (traced_.parting) words.push_back(traced_.parting->expected);
    const std::vector<std::string> own = tokens_in(outline_.text);
    std::erase_if(words, [&](const std::string& word) {
      return word.size() < 3 || word.size() > 30 || !std::ranges::all_of(word, is_in_word) ||
             first_non_text(word) || std::ranges::count(own, word) > 0;
    });
    for (std::size_t at = 0; at < outline_.text.size(); ++at) {
      std::size_t end = at;
      while (is_in_word(outline_.text[end]) && outline_.mask[end] == ' ') ++end;
      const TextRange range{at, end};
      for (const std::string& word :
           end - at >= 3 && end - at < 32 ? words : std::vector<std::string>()) {
        if (edit_distance(range.in(outline_.text), word) <= (word.size() < 6 ? 1U : 2U))
          add_other_text(range, word);
      }
      at = end;
    }
  }

  void add_printed_numbers(const Parting& parting) {
    if (parting.found.size() < 2 || !whole_number<long long>(parting.found) ||
        !whole_number<long long>(parting.expected))
      return;
    for (std::size_t at = 0; (at = outline_.text.find(parting.found, at + 1)) != Outline::none;) {
      const std::size_t end = at + parting.found.size();
      if (!is_in_word(outline_.text[at - 1]) && !is_in_word(outline_.text[end]))
        add_other_text({at, end}, parting.expected);
    }
  }

  // What a number was compared with may be the number that was meant.
  void add_compared_numbers() {
    std::set<const Watch*> met;
    for (auto left = traced_.events(); !left.empty(); left = left.first(left.size() - 1)) {
      const Trace::Event* event = &left.back();
      if (!event->is(Watch::Kind::condition) || !met.insert(event->watch).second) continue;
      const TextRange condition = event->watch->range;
      const std::vector<std::string> own = tokens_in(condition.in(outline_.mask));
      for (const std::string& value : tokens_in(event->code)) {
        if (std::ranges::count(own, value) > 0) continue;
        for (const Outline::Word& word : outline_.words) {
          const auto old = whole_number<long long>(word.text);
          const auto seen = whole_number<long long>(value);
          if (word.begin < condition.begin || word.begin >= condition.end || !old || !seen ||
              std::abs(*old - *seen) < 2 ||
              std::string_view("=<>").find(outline_.sign_before(word.begin)) == Outline::none) {
            continue;
          }
          add({word.begin, word.end()}, value,
              tr("after a small change to the {part} on this line", '`' + word.text + '`'));
        }
      }
    }
  }

  const TracedFailure& traced_;
  const Outline& outline_ = traced_.outline;
  std::set<std::pair<std::size_t, std::string>> seen_;
  std::vector<Edit> edits_;
};

}  // namespace

std::vector<Edit> fitted_edits(const TracedFailure& traced) { return EditFitter(traced).find(); }

}  // namespace lampjudge
