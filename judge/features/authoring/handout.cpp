#include "authoring/handout.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "authoring/addition.hpp"
#include "authoring/verify.hpp"
#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/setting.hpp"
#include "base/text.hpp"
#include "judging/author_program.hpp"
#include "judging/score.hpp"
#include "judging/testset.hpp"
#include "judging/typed_file.hpp"
#include "problem/document.hpp"
#include "problem/kit.hpp"
#include "teaching/starter.hpp"
#include "teaching/syllabus.hpp"

namespace lampjudge {
namespace {

void require_fresh_folder(const fs::path& folder, const Problem& problem) {
  if (fs::exists(folder) && !(fs::is_directory(folder) && list_folder(folder).empty())) {
    throw InputError("{} exists already, and is left as it is. Name a new or empty folder.",
                     shown(folder));
  }
  for (const fs::path& part : {problem.folder, problem.solutions_folder, problem.testdata_folder}) {
    if (is_inside(folder, part.parent_path())) {
      throw InputError("{} would be part of the kit itself. Name a folder outside {}.",
                       shown(folder), shown(part.parent_path()));
    }
  }
  if (!is_writable(folder)) throw InputError("cannot write in {}.", shown(folder));
}

// Without a reference or a checker, only this tells how to read a student's own answer.
AnswerForm common_answer_form(const Problem& problem) {
  AnswerForm form = problem.checker ? AnswerForm::text : AnswerForm::bits;
  for (const Test& test : problem.tests) {
    if (form != AnswerForm::text) form = std::min(form, form_of(test.answer));
  }
  return form;
}

std::string public_description(const Problem& problem) {
  const Setting whole = Setting::read(problem.folder / "problem.json");
  Json json;
  for (const char* key :
       {"format", "title", "extra", "time_limit_seconds", "memory_limit_mib", "output_limit_mib",
        "limits", "groups", "max_size", "board", "output_hints"}) {
    if (const auto value = whole.find(key)) json[key] = value->json();
  }
  if (const AnswerForm form = common_answer_form(problem); form != AnswerForm::text) {
    json["answers"] = form == AnswerForm::bits ? "bits" : "numbers";
  }
  return to_text(json);
}

// By their names under problems/.
Files public_files(const Problem& problem) {
  const fs::path own = problem.folder.filename();
  Files files{{own / "problem.json", public_description(problem)}};
  for (const Locale locale : {Locale::en, Locale::zh}) {
    const char* name = locale == Locale::en ? "statement.md" : "statement.zh.md";
    if (!fs::exists(problem.folder / name)) continue;
    const std::string statement = read_document(problem, Document::statement, locale);
    // Filled in, any viewer can show it. But a sample's own braces must not be read a second time.
    const bool has_braces = statement.find("{{") != std::string::npos;
    files[own / name] = has_braces ? read_file(problem.folder / name) : statement;
    for (const std::string& picture : pictures_in(statement, problem.folder)) {
      files[own / picture] = read_file(problem.folder / picture);
    }
  }
  if (read_signature(problem))
    files[own / "starter.json"] = read_file(problem.folder / "starter.json");
  for (const auto& program : {problem.generator, problem.validator, problem.checker}) {
    if (program) files.merge(author_source(*program, problem).files);
  }
  std::erase_if(files, [](const auto& file) { return is_supplied_by_judge(file.first); });
  const fs::path languages = problem.folder.parent_path() / "languages.json";
  if (!fs::exists(languages)) return files;
  files[languages.filename()] = read_file(languages);
  for (const auto& [id, row] : Setting::read(languages)["languages"].members()) {
    if (const auto starter = row.find("starter")) {
      files[starter->text()] = read_file(languages.parent_path() / starter->text());
    }
  }
  return files;
}

// A checker might include the very header that a solution is written in.
void refuse_solution_code(const Files& files, const Problem& problem) {
  for (const Solution& solution : problem.solutions) {
    if (!solution.file.base.empty()) continue;  // It has no file that could be included.
    for (const auto& [name, code] : read_source(solution.file.path, solution.file.root).files) {
      for (const auto& [public_name, text] : files) {
        if (trimmed(code).empty() || text != code) continue;
        throw InputError(
            "students would get {}, which is the same as the solution's {}. Let the problem's "
            "programs do without it.",
            shown(problem.folder.parent_path() / public_name), shown(solution.file.root / name));
      }
    }
  }
}

void write_visible_tests(Problem problem, const fs::path& folder) {
  fs::create_directories(folder);
  for (const Test& test : problem.tests) {
    if (!test.recipe) test.input.save(folder / (test.name + ".in"));
    test.answer.save(folder / (test.name + ".ans"));
  }
  const fs::path recipes = problem.testdata_folder / "generated.json";
  if (!fs::exists(recipes)) return;
  write_file(folder / "generated.json", read_file(recipes));
  problem.testdata_folder = folder;
  write_pins(problem);
}

HandedOut hand_out(Engine& engine, Problem listed, const fs::path& root) {
  const std::size_t hidden_tests = std::erase_if(
      listed.tests, [](const Test& test) { return test.visibility == Visibility::hidden; });
  if (listed.tests.empty()) {
    throw InputError("{} has no visible test to hand out. Add a sample to {}.", listed.id,
                     shown(listed.testdata_folder / "sample"));
  }
  Testset testset(engine, std::move(listed));
  testset.make_ready();
  const Problem& problem = testset.problem();
  const Files files = public_files(problem);
  refuse_solution_code(files, problem);
  const std::string folder_name = problem.folder.filename();
  write_visible_tests(problem, root / "testdata" / folder_name);
  for (const auto& [name, text] : files) replace_file(root / "problems" / name, text);

  Testset copy(engine, Kit(root).read(folder_name));
  copy.make_ready();
  if (tests_hash(copy.problem()) != tests_hash(problem)) {
    throw DataFault(
        "without its reference, {} would not have the same tests. Are its answers plain text?",
        problem.id);
  }
  return {problem.id,   problem.label(),     problem.tests.size(),
          hidden_tests, tests_hash(problem), untested_groups(problem)};
}

}  // namespace

std::vector<HandedOut> write_handout(Engine& engine, const std::vector<Problem>& problems,
                                     const fs::path& folder) {
  const fs::path out = real_path(folder);
  for (const Problem& problem : problems) {
    if (problem.origin != Origin::kit) {
      throw InputError("{} is not a kit's problem.", shown(problem.folder));
    }
    if (problem.folder.parent_path() != problems[0].folder.parent_path()) {
      throw InputError("{} and {} are in different kits.", problems[0].id, problem.id);
    }
    require_fresh_folder(out, problem);
  }
  const bool made_folder = fs::create_directories(out);
  std::vector<HandedOut> handed_out(problems.size());
  try {
    const TemporaryFolder draft(out);
    fs::create_directory(draft.path() / "solutions");
    engine.scheduler.for_each(problems.size(), [&](std::size_t i) {
      handed_out[i] = hand_out(engine, problems[i], draft.path());
    });
    const Kit kit(problems.at(0).folder.parent_path().parent_path());
    write_files(draft.path() / "problems", syllabus_files(kit, mapped(problems, &Problem::id)));
    // It is a kit only once problems/ is there.
    for (const char* top : {"testdata", "solutions", "problems"}) {
      fs::rename(draft.path() / top, out / top);
    }
  } catch (...) {
    std::error_code not_empty;
    if (made_folder) fs::remove(out, not_empty);
    throw;
  }
  return handed_out;
}

}  // namespace lampjudge
