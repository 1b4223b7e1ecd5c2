#include "explain/trace.hpp"

#include <algorithm>
#include <regex>
#include <set>

#include "base/text.hpp"
#include "explain/harness.hpp"
#include "explain/variables.hpp"

// A note is \1, the watch's number, each value after a \2, and then \3. The number -1 marks the
// start of a statement that prints.

namespace lampjudge {
namespace {

class WatchPlanner {
  using Statement = Outline::Statement;
  using Word = Outline::Word;

 public:
  WatchPlanner(const Outline& outline, std::vector<Watch>& watches)
      : outline_(outline), watches_(watches) {}

  std::vector<Mutation> plan() {
    for (const Statement* parent : outline_.statements()) {
      for (std::size_t i = 0; i < parent->parts.size(); ++i) {
        const Statement& part = parent->parts[i];
        // An `else` depends on the condition before it.
        const Statement* condition =
            part.keyword == "else" && i > 0 ? &parent->parts[i - 1] : &part;
        while (condition->keyword == "else" && condition->parts.size() == 1)
          condition = condition->parts.data();
        if (condition->keyword != "if" && condition->keyword != "elif")
          condition = conditions_[parent];
        conditions_[&part] = condition;
        in_function_[&part] = in_function_[parent] || outline_.function_name(*parent) != nullptr;
        if (is_simple(part)) simple_.emplace_back(&part, parent);
      }
    }
    for (const auto& [statement, parent] : simple_) watch_printing(*statement);
    for (const auto& [statement, parent] : simple_) {
      watch_reading(*statement);
      watch_setting(*statement);
      if (parent->body != Outline::none && !outline_.has_block(*parent)) {
        before_[statement].insert(0, "{");
        after_[statement] += '}';
      }
    }
    std::vector<Mutation> changes;
    changes.reserve(simple_.size());
    for (const auto& [statement, parent] : simple_) {
      // Of two that touch, the second must start after the first has ended.
      changes.push_back({statement->begin, statement->end - statement->begin,
                         before_[statement] + body_of(*statement) + after_[statement]});
    }
    return changes;
  }

 private:
  bool is_simple(const Statement& statement) {
    static const std::set<std::string> jumps{"return", "break", "continue", "throw",
                                             "raise",  "case",  "default",  "goto"};
    const bool has_colon = is_python_ && conditions_[&statement] == &statement;
    return statement.body == Outline::none && !jumps.contains(statement.keyword) && !has_colon &&
           (is_python_
                ? !statement.is_loop() && statement.keyword != "else" && statement.keyword != "def"
                : in_function_[&statement]);
  }

  std::string body_of(const Statement& statement) const {
    const auto own = bodies_.find(&statement);
    return own != bodies_.end() ? own->second : outline_.between(statement.begin, statement.end);
  }

  const ProgramVariable* variable_of(const Word& word) const {
    const auto found = std::find_if(variables_.rbegin(), variables_.rend(), [&](auto& variable) {
      return variable.name->text == word.text &&
             (is_python_ || variable.name == &word || variable.is_known_at(word.begin));
    });
    const bool is_plain = found != variables_.rend() && !found->type.ends_with(']') &&
                          outline_.sign_before(word.begin) != '.';
    return is_plain ? &*found : nullptr;
  }

  std::vector<const Word*> variables_in(std::size_t begin, std::size_t end) const {
    std::vector<const Word*> found;
    for (const Word& word : outline_.words) {
      if (word.begin >= begin && word.begin < end && variable_of(word) != nullptr)
        found.push_back(&word);
    }
    return found;
  }

  std::string note(std::ptrdiff_t number, const std::vector<const Word*>& words = {}) const {
    std::string text = std::to_string(number);
    std::string values;
    for (const Word* word : words) {
      const std::string& type = variable_of(*word)->type;
      const bool is_real = type == "float" || type == "double";
      if (is_python_) {
        text += ", '" + word->text + '\'';
      } else if (outline_.syntax == Syntax::java) {
        text += R"(\002" + )" + word->text + R"( + ")";
      } else if (type == "char" || type == "string") {
        text += type == "char" ? R"(\002%c)" : R"(\002%.40s)";
        values += ", " + word->text + (type == "char" ? "" : ".c_str()");
      } else {
        // A long double holds any 64-bit integer, with or without a sign.
        text += is_real ? R"(\002%.7Lg)" : R"(\002%.0Lf)";
        values += ", (long double)" + word->text;
      }
    }
    if (is_python_) return "lampjudge_note(" + text + ')';
    if (outline_.syntax == Syntax::java) return R"(System.out.print("\001)" + text + R"(\003");)";
    const std::string print = R"(printf("\001)" + text + R"(\003")" + values + ')';
    // cout may have a buffer of its own.
    return uses_cout_ ? "(std::cout.flush(), " + print + ", fflush(stdout));" : print + ';';
  }

  void add(const Statement& statement, Watch watch, std::vector<const Word*> words) {
    std::erase_if(words, [&](const Word* word) {
      if (std::ranges::count(watch.names, word->text) > 0 || watch.names.size() == 6) return true;
      watch.names.push_back(word->text);
      return false;
    });
    watch.line = outline_.line_at(statement.begin);
    after_[&statement] += (is_python_ ? "; " : "") + note(std::ssize(watches_), words);
    watches_.push_back(std::move(watch));
  }

  // Whether a word is a whole argument of the statement, or is joined to a string.
  bool is_bare(const Word& word, const Statement& statement) const {
    static const std::regex before(R"((?:^[\w.]+\s*\(|,|<<|"\s*\+)\s*$)");
    static const std::regex after(R"(^\s*(?:[,;]|<<|\)\s*(?:;|$)|\+\s*"))");
    const auto part = [&](std::size_t begin, std::size_t end) {
      return outline_.mask.substr(begin, end - begin);
    };
    const std::size_t call = statement.keyword == "cout" || statement.keyword == "std"
                                 ? Outline::none
                                 : outline_.mask.find('(', statement.begin);
    return statement.end - statement.begin < 400 &&
           (word.bracket == call || word.bracket < statement.begin) &&
           std::regex_search(part(statement.begin, word.begin), before) &&
           std::regex_search(part(word.end(), statement.end), after);
  }

  void watch_printing(const Statement& statement) {
    static const std::regex prints(
        R"(^(?:(?:std::)?(?:cout|printf|puts|putchar)|print|System\.out|sys\.stdout)\b)");
    if (!std::regex_search(outline_.mask.substr(statement.begin, 20), prints)) return;
    Watch watch{Watch::Kind::prints};
    std::vector<const Word*> words = variables_in(statement.begin, statement.end);
    for (const Word* word : words) {
      watch.own.push_back(word->text);
      if (is_bare(*word, statement)) watch.bare.push_back(word->text);
    }
    if (const Statement* condition = conditions_[&statement]) {
      watch.condition_line = outline_.line_at(condition->begin);
      const std::size_t end = std::min(condition->body, condition->end);
      std::ranges::copy(variables_in(condition->begin, end), std::back_inserter(words));
    }
    for (const Word* word : words) printed_.insert(word->text);
    before_[&statement] = note(-1) + (is_python_ ? "; " : "");
    add(statement, watch, words);
  }

  // In Python and Java, a read that fails ends the program.
  void watch_reading(const Statement& statement) {
    const std::string text = outline_.between(statement.begin, statement.end - 1);
    const bool is_cin = statement.keyword == "cin" && text.find(">>") != std::string::npos;
    if (is_python_ || (!is_cin && statement.keyword != "scanf")) return;
    // After a comma, as in `cin >> n, --n`, the statement's value is not that of the read.
    for (std::size_t at = statement.begin; at < statement.end; ++at) {
      if (outline_.mask[at] == ',') return;
      if (outline_.partner[at] != Outline::none) at = std::max(at, outline_.partner[at]);
    }
    static const std::regex conversion(R"(%\d*[lhL]*[diufgesc\[])");
    const std::size_t length = outline_.mask.find(',', statement.begin) - statement.begin;
    const std::string format = text.substr(0, std::min<std::size_t>(length, 400));
    const auto wanted =
        std::distance(std::sregex_iterator(format.begin(), format.end(), conversion), {});
    bodies_[&statement] =
        fmt::format("if ({}) {}", is_cin ? "!(" + text + ')' : fmt::format("{} < {}", text, wanted),
                    note(std::ssize(watches_)));
    watches_.push_back({Watch::Kind::reads, outline_.line_at(statement.begin)});
  }

  void watch_setting(const Statement& statement) {
    const bool reads = statement.keyword == "cin" || statement.keyword == "scanf";
    static const std::regex input(R"(input\(|\.next|read)");
    const std::string start = outline_.between(statement.begin, statement.end).substr(0, 200);
    Watch watch{.takes_input = reads || std::regex_search(start, input)};
    std::vector<const Word*> words;
    for (const Word* word : variables_in(statement.begin, statement.end)) {
      const bool is_unpacked = is_python_ && word->bracket == Outline::none &&
                               outline_.mask.find('=', word->begin) < statement.end &&
                               outline_.mask.find('=', statement.begin) > word->begin &&
                               outline_.sign_after(word->end()) == ',';
      const bool sets =
          is_assigned(outline_, *word) || is_unpacked ||
          (reads && word->bracket != Outline::none ? outline_.mask[word->bracket] != '[' : reads);
      if (sets && printed_.contains(word->text)) watch.own.push_back(word->text);
      // One that is only declared has no value yet.
      if (sets || variable_of(*word)->name != word) words.push_back(word);
    }
    if (!watch.own.empty()) add(statement, watch, words);
  }

  const Outline& outline_;
  std::vector<Watch>& watches_;
  bool is_python_ = outline_.syntax == Syntax::python;
  bool uses_cout_ = std::ranges::count(outline_.words, "cout", &Word::text) > 0;
  std::vector<ProgramVariable> variables_ = variables_of(outline_);
  std::vector<std::pair<const Statement*, const Statement*>> simple_;  // Each with its parent.
  std::map<const Statement*, const Statement*> conditions_;
  std::map<const Statement*, bool> in_function_;
  std::map<const Statement*, std::string> before_;
  std::map<const Statement*, std::string> bodies_;
  std::map<const Statement*, std::string> after_;
  std::set<std::string> printed_;
};

}  // namespace

Tracer::Tracer(const Prober& prober, const Source& source, const Outline& outline)
    : prober_(prober) {
  Source copy = source;
  copy.files[copy.main] = changed(outline.text, WatchPlanner(outline, watches_).plan());
  if (outline.syntax == Syntax::python) run_python_under(copy, explain_harness().at("trace.py"));
  build_ =
      prober.testset().engine().toolchain.compile(copy, {.language = &prober.side().language()});
}

std::optional<Trace> Tracer::run(const Test& test) const {
  if (!build_.succeeded) return std::nullopt;
  Limits limits = prober_.testset().problem().limits;
  limits.time = std::chrono::milliseconds(200) + 3 * build_.language->start_time;
  limits.output = 2 * mib;
  const Run run =
      Runner(prober_.testset().engine(), build_, limits).run(test.input, prober_.stop());
  if (run.verdict != Verdict::AC) return std::nullopt;
  Trace trace;
  std::size_t begin = 0;
  const std::string noted = run.output.text();
  for (const std::string_view piece : split(noted, '\3')) {
    const std::size_t note = std::min(piece.find('\1'), piece.size());
    trace.output += piece.substr(0, note);
    if (note == piece.size()) continue;
    const std::vector<std::string_view> fields = split(piece.substr(note + 1), '\2');
    const std::size_t number = whole_number<std::size_t>(fields.at(0)).value_or(watches_.size());
    if (fields[0] == "-1") begin = trace.output.size();
    if (number >= watches_.size() || fields.size() != watches_[number].names.size() + 1) continue;
    Trace::Event event{&watches_[number], {}, begin, trace.output.size()};
    for (std::size_t i = 1; i < fields.size(); ++i) {
      if (!fields[i].empty())
        event.values[event.watch->names[i - 1]] = clipped(printable(fields[i]), 30);
    }
    trace.events.push_back(std::move(event));
  }
  return trace;
}

}  // namespace lampjudge
