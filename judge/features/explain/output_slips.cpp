#include "explain/output_slips.hpp"

#include <algorithm>
#include <cmath>
#include <regex>

#include "base/text.hpp"

namespace lampjudge {
namespace {

using Words = std::vector<std::string>;

// Of a text that is cut short, the last word may be cut too, and is left out.
Words words_of(const Excerpt& text, std::string_view separators = "") {
  Words words(1);
  for (const char byte : text.head) {
    if (std::isspace(byte & 0xFF) == 0 && separators.find(byte) == std::string_view::npos) {
      words.back() += byte;
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
  }
  if (words.back().empty() || !text.is_whole()) words.pop_back();
  return words;
}

std::string quotable(const std::string& text) { return clipped(printable(text), 30); }

// With a checker, the right lines need not be the answer's: they are taken from either end.
Message extra_lines(Judge& judge, const FailedCase& failed) {
  const Evidence& evidence = *failed.result.evidence;
  const auto filled_lines = [](const std::string& text) {
    Words lines;
    for (const std::string_view line : split_lines(text)) {
      if (!trimmed(line).empty()) lines.emplace_back(trimmed(line));
    }
    return lines;
  };
  const Words lines = filled_lines(evidence.output.head);
  const Words wanted = filled_lines(evidence.answer.head);
  if (wanted.empty() || lines.size() <= wanted.size()) return {};
  const auto hint = [&](const std::string& example) {
    return trn("Your output holds a right answer, and also {count} line too many, \"{line}\". "
               "Remove any debugging output, or send it to stderr. If there is none, check where "
               "the loop that prints starts and ends.",
               "Your output holds a right answer, and also {count} lines too many, such as "
               "\"{line}\". Remove any debugging output, or send it to stderr. If there is none, "
               "check where the loop that prints starts and ends.",
               lines.size() - wanted.size(), quotable(example))
        .coded("extra_lines");
  };
  const auto count = std::ssize(wanted);
  const auto is_right = [&](auto first) {
    return judge.check(failed.test, Blob(join({first, first + count}, "\n"))).verdict ==
           Verdict::AC;
  };
  if (is_right(lines.begin())) return hint(lines[count]);
  if (is_right(lines.end() - count)) return hint(lines[0]);
  auto next = wanted.begin();
  for (const std::string& line : lines) next += next != wanted.end() && line == *next ? 1 : 0;
  return next == wanted.end() ? hint(*std::ranges::mismatch(lines, wanted).in1) : Message();
}

std::optional<long double> number_in(const std::string& word) {
  char* end = nullptr;
  const long double number = std::strtold(word.c_str(), &end);
  return !word.empty() && *end == 0 && word.find_first_of("xX") == std::string::npos
             ? std::optional(number)
             : std::nullopt;
}

std::size_t decimals_of(const std::string& number) {
  return number.size() - 1 - std::min(number.find('.'), number.size() - 1);
}

Message fraction_slip(const std::string& found, const std::string& expected, long double ours,
                      long double theirs, const std::string& code) {
  const std::size_t decimals = decimals_of(expected);
  const long double step = std::pow(0.1L, std::min(decimals, decimals_of(found)));
  if (decimals > 0 && ours != theirs && ours == std::trunc(theirs)) {
    return tr("You print {found} for {expected}, as if the fraction were lost. Look for a division "
              "of two integers, or an integer variable that should hold a fraction.",
              found, expected)
        .coded("lost_fraction");
  }
  const bool has_exponent = found.find_first_of("eE") != std::string::npos;
  const bool is_close = has_exponent ? std::abs(ours - theirs) <= 1e-5L * std::abs(theirs)
                                     : std::abs(ours - theirs) <= step / 2;
  if (is_close && holds_any(code, {"cout"}) && !holds_any(code, {"fixed", "printf"}) &&
      (has_exponent || decimals > decimals_of(found))) {
    return tr("You print {found} for {expected}. Left to itself, cout shows at most 6 digits of a "
              "float or a double, and no zeros at the end. Write cout << fixed << "
              "setprecision({count}) first, with <iomanip>.",
              found, expected, decimals)
        .coded("cout_digits");
  }
  if (is_close && decimals == 0 && (has_exponent || (ours == theirs && decimals_of(found) > 0))) {
    return tr("You print {found} for {expected}, so the value is a floating-point number, such as "
              "pow, sqrt and Python's / give. Keep to integers, or turn it into one before you "
              "print it.",
              found, expected)
        .coded("float_for_integer");
  }
  if (is_close && !has_exponent && decimals != decimals_of(found)) {
    return tr("You print {found} for {expected}. The answer has {count} digits after the point: "
              "see what the statement asks for, and set that in the format.",
              found, expected, decimals)
        .coded("decimals");
  }
  const bool may_be_rounded = decimals > 0 || has_exponent || std::abs(theirs) > 0x1p53L;
  if (may_be_rounded && ours != theirs && std::abs(ours - theirs) <= 1e-5L * std::abs(theirs)) {
    return tr("You print {found} for {expected}: only the first digits agree. See where digits "
              "could be lost: in a constant that is too short, in a rounding, or in a float, which "
              "keeps about 7 of them, where a double keeps about 16.",
              found, expected)
        .coded("precision");
  }
  return {};
}

Message number_slip(const std::string& found, const std::string& expected, const std::string& code,
                    const Language& language) {
  const auto ours = number_in(found);
  const auto theirs = number_in(expected);
  if (!ours || !theirs || !std::isfinite(*theirs)) return {};
  const std::string shown = quotable(found);
  const std::string wanted = quotable(expected);
  if (Message slip = fraction_slip(shown, wanted, *ours, *theirs, code); !slip.empty()) return slip;
  if (decimals_of(expected) > 0) return {};
  for (const int bits : {32, 64}) {
    const long double most = std::ldexp(1.0L, bits - 1);
    const bool needs_wider =
        std::abs(*theirs) >= most && (bits == 64 || std::abs(*theirs) < 0x1p63L);
    const bool wraps = std::fmod(*ours - *theirs, 2 * most) == 0;
    const bool has_wider =
        bits == 32 ? holds_any(code, {"long", "int64"}) : holds_any(code, {"Big", "int128", "["});
    if (language.imports_modules || !needs_wider || std::abs(*ours) > most || (has_wider && !wraps))
      continue;
    return (bits == 32 ? tr("The answer, {expected}, does not fit in a 32-bit int. Every variable "
                            "and product on the way to it needs 64 bits: long long with %lld in C "
                            "and C++, or long in Java.")
                       : tr("The answer, {expected}, does not fit even in a signed 64-bit integer. "
                            "Keep its digits in an array, or use big integers."))
        .with(wanted)
        .coded("overflow");
  }
  for (const long long modulus : {1'000'000'007, 998'244'353}) {
    if (*ours == *theirs || std::abs(*ours) > 0x1p63L || std::fmod(*ours - *theirs, modulus) != 0)
      continue;
    return tr("You print {found} for {expected}, and the two leave the same remainder when divided "
              "by {modulus}. Take the remainder after every step, and keep it from being negative.",
              shown, wanted, modulus)
        .coded("remainder");
  }
  // Small numbers, and rows of bits, are often 1 apart by chance.
  if (std::abs(*ours - *theirs) != 1 || std::abs(*theirs) < 5 ||
      (found + expected).find_first_not_of("01") == std::string::npos) {
    return {};
  }
  return tr("You print {found} for {expected}, which is off by one. If that is no accident, check "
            "where each count and loop starts and ends, and each < against <=.",
            shown, wanted)
      .coded("off_by_one");
}

}  // namespace

Message layout_slip(Judge& judge, const FailedCase& failed) {
  const Evidence& evidence = *failed.result.evidence;
  if (!evidence.output.is_whole() || !evidence.answer.is_whole()) return {};
  if (Message hint = extra_lines(judge, failed); !hint.empty() || !evidence.difference) return hint;
  const Words ours = words_of(evidence.output);
  const Words theirs = words_of(evidence.answer);
  const auto parting = std::ranges::mismatch(ours, theirs);
  if (parting.in1 == ours.end() || parting.in2 == theirs.end()) return {};
  const auto with_words = [&](const Message& words) {
    return words.with(quotable(*parting.in1), quotable(*parting.in2));
  };
  if (lowercase(join(ours, " ")) == lowercase(join(theirs, " "))) {
    return with_words(tr("You print \"{found}\" for \"{expected}\". Capital and small letters "
                         "must be just as in the answer."))
        .coded("letter_case");
  }
  if (join(ours, "") == join(theirs, "") && !std::ranges::is_permutation(ours, theirs)) {
    return with_words(tr("You print \"{found}\" for \"{expected}\". The characters are right, but "
                         "the spaces and line breaks between them are not the answer's."))
        .coded("separators");
  }
  constexpr std::string_view signs = ",;:=[](){}'\"!#";
  const auto bare = [&](const Excerpt& text) {
    Words words = words_of(text, signs);
    for (std::string& word : words) word.erase(word.find_last_not_of('.') + 1);
    return lowercase(trimmed(join(words, " ")));
  };
  if (bare(evidence.output) == bare(evidence.answer)) {
    return with_words(tr("You print \"{found}\" for \"{expected}\". The values are right, but the "
                         "commas, brackets or other signs round them are not the answer's."))
        .coded("punctuation");
  }
  const auto unpadded = [](const Words& words) {
    static const std::regex padding(R"((^|[^0-9.])0{1,40}(?=\d))");
    return std::regex_replace(join(words, " "), padding, "$1");
  };
  if (unpadded(ours) != unpadded(theirs)) return {};
  return with_words(tr("You print \"{found}\" for \"{expected}\". They differ only in the zeros in "
                       "front: see how many digits the statement asks for."))
      .coded("leading_zeros");
}

Message unless_by_chance(const SlipFinder& find, const Prober& prober, const FailedCase& failed) {
  Message slip = find(failed);
  if (slip.empty() || is_about_spelling(slip)) return slip;
  Judge& judge = prober.testset().judge();
  int tried = 0;
  int lead = 1;
  for (const Probe& probe : visible_probes(prober.testset().problem())) {
    if (probe.test.name == failed.test.name || ++tried > 4) continue;
    const TestResult result = judge.attempt(prober.side().runner, probe.test, prober.stop()).result;
    if (result.verdict == Verdict::TLE) break;
    if (result.verdict != Verdict::WA || !result.evidence) continue;
    lead += find({probe.test, result}).code == slip.code ? 1 : -1;
  }
  return lead < 0 ? Message() : slip;
}

Message garbage_hint(const Evidence& evidence, const Source& source, const Language& language) {
  const std::string found = evidence.difference ? evidence.difference->found.token : "";
  if (!language.gcc_like || printable(found) == found || first_non_text(evidence.input.head) ||
      first_non_text(source.text()))
    return {};
  if (found.find('\b') != std::string::npos && source.text().find("\\b") != std::string::npos) {
    return tr("Your output has a backspace, \\b. It rubs nothing out here, but counts as a "
              "character. Do not print what you would rub out.")
        .coded("backspace");
  }
  return tr("Your output has bytes that are no text: \"{found}\". Check that each string ends with "
            "a '\\0', that no loop prints past its end, and that each character that you work out "
            "is one of those wanted.",
            quotable(found))
      .coded("garbage");
}

Message missing_word(const Problem& problem, const FailedCase& failed, const Source& source) {
  const std::optional<Difference>& difference = failed.result.evidence->difference;
  const std::string token = difference ? difference->expected.token : "";
  const auto is_letter = [](char sign) { return std::isalpha(sign & 0xFF) != 0; };
  const std::string word(token.begin(), std::ranges::find_if_not(token, is_letter));
  const auto lacks_word = [&](const std::string& text) {
    return lowercase(text).find(lowercase(word)) == std::string::npos;
  };
  if (word.size() < 2 || source.files.size() > 1 || !lacks_word(source.text())) return {};
  // A word that is made from the input is seldom the answer twice.
  const auto count = std::ranges::count_if(visible_probes(problem), [&](const Probe& probe) {
    return lacks_word(probe.test.input.text()) &&
           std::ranges::any_of(words_of(Excerpt::of(probe.test.answer)),
                               [&](const std::string& other) {
                                 return other.starts_with(word) && !is_letter(other[word.size()]);
                               });
  });
  if (count < 2) return {};
  return tr("The answer has the word \"{word}\", which is nowhere in your source. See in the "
            "statement when it must be printed, and how it is spelt.",
            quotable(word))
      .coded("missing_word");
}

Message value_slip(const Evidence& evidence, const Source& source, const Language& language) {
  const Words ours = words_of(evidence.output);
  const Words theirs = words_of(evidence.answer);
  if (ours.empty() && evidence.output.is_whole()) {
    return tr("Your program ends without printing anything. Check that it reads the input just as "
              "it is laid out, that the code which prints is called, and that no case is left out.")
        .coded("no_output");
  }
  if (!evidence.difference) return {};
  const bool whole = evidence.output.is_whole() && evidence.answer.is_whole();
  if (evidence.difference->found.token.empty()) {
    return tr("Your output is right as far as it goes, but stops early. Check that you print every "
              "value that is asked for, that no loop ends too soon, and that you read all the "
              "cases.")
        .coded("stops_early");
  }
  if (evidence.difference->expected.token.empty()) {
    return tr("Your output starts with the whole answer, and then goes on. Check where the loop "
              "that prints ends, and how it notices the end of the input.")
        .coded("goes_on");
  }
  if (whole && ours.size() > 2 && ours != theirs && std::ranges::is_permutation(ours, theirs) &&
      std::ranges::any_of(ours,
                          [](const std::string& word) { return word != "0" && word != "1"; })) {
    return std::equal(ours.rbegin(), ours.rend(), theirs.begin())
               ? tr("Your output has the answer's values in reverse order. Check the direction of "
                    "the loop, or of the sort.")
                     .coded("reversed")
               : tr("Your output has the answer's values in another order. Check the order that "
                    "the statement asks for.")
                     .coded("wrong_order");
  }
  if (whole && ours.size() != theirs.size()) return {};
  return number_slip(evidence.difference->found.token, evidence.difference->expected.token,
                     blank_comments_and_literals(source.text()), language);
}

}  // namespace lampjudge
