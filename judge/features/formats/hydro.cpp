// Hydro's config.yaml and its exports, with the defaults and the scoring of Hydro's own judge.

#include <algorithm>
#include <cmath>
#include <set>

#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/readers.hpp"
#include "formats/subtasks.hpp"
#include "problem/document.hpp"
#include "problem/plain_folder.hpp"
#include "problem/test_pairs.hpp"
#include "problem/yaml.hpp"

namespace lampjudge {
namespace {

// A number with one of the units.
double quantity_in(const Setting& setting, const std::map<std::string, double>& units, double most,
                   const char* examples) {
  const std::string text = replaced(lowercase(setting.text()), " ", "");
  const std::size_t end = std::min(text.find_first_not_of("0123456789."), text.size());
  const auto unit = units.find(text.substr(end));
  const double value =
      unit == units.end() ? 0 : parse_real(text.substr(0, end)).value_or(0) * unit->second;
  if (value < 1 || value > most) setting.fail(fmt::format("must be a limit such as {}", examples));
  return value;
}

// The file, a subtask and a case may each set limits, and the innermost holds.
TestRules with_hydro_limits(TestRules rules, const Setting& setting) {
  if (const auto time = setting.find("time")) {
    const double bare = time->text().find('.') == std::string::npos ? 1 : 1000;
    rules.time = from_seconds(quantity_in(*time, {{"", bare}, {"ms", 1}, {"m", 1}, {"s", 1000}},
                                          3'600'000, "500ms or 1s") /
                              1000);
  }
  if (const auto memory = setting.find("memory")) {
    const std::map<std::string, double> units{{"", 1},     {"k", 1.0 / 1024}, {"kb", 1.0 / 1024},
                                              {"m", 1},    {"mb", 1},         {"g", 1024},
                                              {"gb", 1024}};
    rules.memory = static_cast<Bytes>(std::ceil(quantity_in(*memory, units, 65536, "256m"))) * mib;
  }
  return rules;
}

// Hydro takes a score of 0 for one that is not given.
double hydro_score(const Setting& setting) {
  const auto score = setting.find("score");
  return score ? number_in(*score, 0, 1e6) : 0;
}

// Those without a score share what the others leave of the total.
void share_the_rest(const std::vector<double*>& scores, double total) {
  std::vector<double*> open;
  for (double* score : scores) {
    total -= *score;
    if (*score == 0) open.push_back(score);
  }
  for (std::size_t i = 0; i < open.size(); ++i)
    *open[i] = whole_share(std::max(total, 0.0), i, open.size());
}

std::vector<Setting> items_at(const Setting& setting, const std::string& key) {
  const auto list = setting.find(key);
  return list ? list->items() : std::vector<Setting>{};
}

// 2-1.in is the first test of subtask 2.
std::optional<long long> subtask_in_name(const Test& test) {
  const std::string stem = fs::path(test.input_file).stem();
  const std::size_t dash = stem.find_last_not_of("0123456789");
  if (dash == std::string::npos || dash == 0 || dash + 1 == stem.size() ||
      (stem[dash] != '-' && stem[dash] != '_')) {
    return std::nullopt;
  }
  const std::size_t start = stem.find_last_not_of("0123456789", dash - 1) + 1;
  return whole_number<long long>(stem.substr(start, dash - start));
}

class HydroReader {
 public:
  HydroReader(Problem& problem, const fs::path& config)
      : problem_(problem), config_(config), root_(read_yaml(config)) {}

  void read() {
    refuse_what_is_unsupported();
    rules_ = with_hydro_limits(rules_, root_);
    read_checker();
    read_languages();
    if (const auto name = root_.find("filename"); name && !name->text().empty()) {
      const std::optional<NamedFiles> files = files_named(name->text());
      if (!files) name->fail("must be a name such as lamps, for lamps.in and lamps.out");
      problem_.limits.files = *files;
    }
    if (items_at(root_, "cases").empty()) {
      for (const Setting& item : items_at(root_, "subtasks")) read_subtask(item);
    } else {
      read_cases(drafts_[1] = {{1, Aggregation::sum}, rules_}, root_);
    }
    const auto is_empty = [](const auto& draft) { return draft.second.subtask.tests.empty(); };
    if (std::ranges::all_of(drafts_, is_empty)) find_cases();
    adopt_subtasks(problem_, scored_subtasks(), config_);
  }

 private:
  struct Draft {
    Subtask subtask;
    TestRules rules;
    double score = 0;
  };

  void refuse_what_is_unsupported() const {
    const Flags refused{"interactor",       "manager",         "multi_pass",       "num_processes",
                        "answers",          "redirect",        "target",           "subType",
                        "user_extra_files", "time_limit_rate", "memory_limit_rate"};
    if (const auto type = root_.find("type"); type && type->text() != "default") {
      refuse(*type, "a problem of the type " + type->text());
    }
    for (const std::string& key : refused) {
      const auto value = root_.find(key);
      if (value && !(value->is_text() ? value->text().empty() : value->json().empty()))
        refuse(*value, key);
    }
    for (const Setting& file : items_at(root_, "judge_extra_files")) {
      const fs::path ending = fs::path(file.text()).extension();
      if (ending != ".h" && ending != ".hpp")
        refuse(file, "a file for the checker that is no header");
    }
    // The last three change no verdict.
    Flags known{"type",    "time",      "memory", "filename", "checker_type",
                "checker", "cases",     "langs",  "subtasks", "judge_extra_files",
                "detail",  "validator", "score"};
    known.insert(known.end(), refused.begin(), refused.end());
    root_.allow_keys(known);
  }

  fs::path file_at(const Setting& name) const {
    const fs::path file = problem_.testdata_folder / name.text();
    if (!is_inside(real_path(file), problem_.testdata_folder) || !fs::is_regular_file(file)) {
      name.fail("must name a file in " + shown(problem_.testdata_folder));
    }
    return file;
  }

  void read_checker() {
    const auto type = root_.find("checker_type");
    if (!type || type->text() == "default") return;
    if (type->text() != "testlib") refuse(*type, "a checker of the type " + type->text());
    const Setting name = root_["checker"].is_object() ? root_["checker"]["file"] : root_["checker"];
    // Hydro has testlib's own checkers. These do what a comparison can.
    const std::map<std::string, Comparison> standard{
        {"wcmp", {}},
        {"ncmp", {}},
        {"yesno", {.case_sensitive = false}},
        {"nyesno", {.case_sensitive = false}},
        {"rcmp4", {.absolute_tolerance = 1e-4, .relative_tolerance = 1e-4}},
        {"rcmp6", {.absolute_tolerance = 1e-6, .relative_tolerance = 1e-6}},
        {"rcmp9", {.absolute_tolerance = 1e-9, .relative_tolerance = 1e-9}}};
    if (const auto found = standard.find(name.text()); found != standard.end()) {
      rules_.comparison = found->second;
    } else {
      problem_.checker = program_in_file(file_at(name));
    }
  }

  // "cc.cc14o2" is a kind of "cc".
  void read_languages() {
    std::set<std::string> ids;
    for (const Setting& item : items_at(root_, "langs")) {
      const std::string code = item.text();
      const std::string family = code.substr(0, code.find('.'));
      const std::map<std::string, std::string> ours{
          {"cc", "cpp"}, {"py", "python"}, {"rs", "rust"}};
      const auto known = ours.find(family);
      ids.insert(code.starts_with("py.pypy") ? "pypy"
                 : known != ours.end()       ? known->second
                                             : family);
    }
    problem_.languages.assign(ids.begin(), ids.end());
  }

  void read_subtask(const Setting& item) {
    item.allow_keys({"id", "type", "score", "time", "memory", "if", "cases"});
    const auto read_id = [](const Setting& id) {
      return static_cast<long long>(number_in(id, 0, 1e6));
    };
    const auto id = item.find("id") ? read_id(item["id"]) : std::ssize(drafts_) + 1;
    if (drafts_.contains(id)) item.fail("has the id of another subtask");
    const std::string type =
        item.find("type") ? choice_in(item["type"], {"min", "max", "sum"}) : "min";
    const Aggregation aggregation = type == "min"   ? Aggregation::min
                                    : type == "max" ? Aggregation::max
                                                    : Aggregation::sum;
    Draft& draft =
        drafts_[id] = {{id, aggregation}, with_hydro_limits(rules_, item), hydro_score(item)};
    for (const Setting& needed : items_at(item, "if")) {
      if (read_id(needed) >= id || !drafts_.contains(read_id(needed)))
        needed.fail("must be the id of an earlier subtask");
      draft.subtask.needs.push_back(read_id(needed));
    }
    read_cases(draft, item);
  }

  void read_cases(Draft& draft, const Setting& owner) const {
    for (const Setting& item : items_at(owner, "cases")) {
      item.allow_keys({"id", "input", "output", "time", "memory", "score"});
      Test test{.name = item["input"].text(),
                .input_file = file_at(item["input"]),
                .answer_file = file_at(item["output"]),
                .rules = with_hydro_limits(draft.rules, item)};
      if (test.name.ends_with(".in")) test.name.resize(test.name.size() - 3);
      test.rules.score = hydro_score(item);
      draft.subtask.tests.push_back(std::move(test));
    }
  }

  void find_cases() {
    pair_tests(problem_);
    for (Test& test : problem_.tests) {
      const std::optional<long long> named = subtask_in_name(test);
      const long long id = named.value_or(1);
      const Draft fresh{{id, named ? Aggregation::min : Aggregation::sum}, rules_};
      Draft& draft = drafts_.emplace(id, fresh).first->second;
      test.rules = draft.rules;
      draft.subtask.tests.push_back(test);
    }
  }

  std::vector<Subtask> scored_subtasks() {
    std::vector<double*> scores;
    scores.reserve(drafts_.size());
    for (auto& [id, draft] : drafts_) scores.push_back(&draft.score);
    share_the_rest(scores, 100);
    std::vector<Subtask> subtasks;
    for (auto& [id, draft] : drafts_) {
      Subtask& subtask = draft.subtask;
      if (subtask.tests.empty())
        throw InputError("{}: subtask {} has no cases.", shown(config_), id);
      scores.clear();
      for (Test& test : subtask.tests) scores.push_back(&test.rules.score);
      if (subtask.aggregation == Aggregation::sum) share_the_rest(scores, draft.score);
      for (double* score : scores) {
        if (subtask.aggregation != Aggregation::sum && *score == 0) *score = draft.score;
        if (subtask.aggregation == Aggregation::min) *score = std::min(*score, draft.score);
      }
      subtasks.push_back(subtask);
    }
    return subtasks;
  }

  Problem& problem_;
  fs::path config_;
  Setting root_;
  TestRules rules_{
      .comparison = {.line_by_line = true}, .time = std::chrono::seconds(1), .memory = 256 * mib};
  std::map<long long, Draft> drafts_;
};

std::string hydro_statement(const Problem& problem, Document document, Locale locale) {
  const char* wanted = locale == Locale::en ? "problem_en.md" : "problem_zh.md";
  for (const char* name : {wanted, "problem.md", "problem_zh.md", "problem_en.md"}) {
    const fs::path file = problem.folder / name;
    if (document == Document::statement && fs::is_regular_file(fs::symlink_status(file)))
      return read_file(file, mib);
  }
  throw no_such_document(problem, document);
}

}  // namespace

bool is_hydro_export(const fs::path& folder) {
  std::error_code unreadable;
  return fs::exists(folder / "problem.yaml", unreadable) && fs::is_directory(folder / "testdata") &&
         !fs::exists(folder / "data");
}

bool is_hydro_folder(const fs::path& folder) {
  std::error_code unreadable;
  return fs::exists(folder / "config.yaml", unreadable) ||
         (fs::exists(folder / "config.yml", unreadable) && !is_luogu_folder(folder));
}

Problem read_hydro(const fs::path& folder) {
  Problem problem = empty_plain_problem(fs::canonical(folder));
  if (is_hydro_export(folder)) {
    problem.testdata_folder = real_path(problem.folder / "testdata");
    problem.own_document = hydro_statement;
    if (const auto title = read_yaml(folder / "problem.yaml").find("title"))
      problem.title = {title->text()};
  }
  fs::path config = problem.testdata_folder / "config.yaml";
  if (!fs::exists(config)) config.replace_extension(".yml");
  if (!fs::exists(config) && fs::exists(problem.testdata_folder / "config.ini")) {
    problem.unread_limits = problem.testdata_folder / "config.ini";
  }
  HydroReader(problem, config).read();
  return problem;
}

}  // namespace lampjudge
