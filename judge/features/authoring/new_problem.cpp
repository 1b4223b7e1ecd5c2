#include "authoring/new_problem.hpp"

#include <algorithm>
#include <array>
#include <climits>

#include "authoring/addition.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "problem/kit.hpp"

namespace lampjudge {

const Files& problem_template();

namespace {

// A problem exists once its folder in problems/ does, so that one comes last.
constexpr std::array<const char*, 3> kit_folders{"testdata", "solutions", "problems"};
constexpr int highest_number = 9999;

FolderName parse_new_id(const std::string& typed) {
  const FolderName name = parse_folder_name(typed);
  const auto allowed = [](unsigned char byte) {
    return std::isalnum(byte) != 0 || byte == '-' || byte == '_';
  };
  const std::string& id = name.id;
  if (id.size() > 60 || !std::all_of(id.begin(), id.end(), allowed) || id.starts_with('-') ||
      id.find_first_not_of("0123456789") == std::string::npos || name.number > highest_number) {
    throw InputError(
        "\"{}\" cannot be an id. Use up to 60 ASCII letters, digits, - and _, as in pair-sum. The "
        "title, in problem.json, can be anything.",
        clipped(printable(typed), 40));
  }
  return name;
}

std::string free_folder_name(const fs::path& root, const FolderName& wanted) {
  int next_number = 1;
  for (const char* top : {"problems", "solutions", "testdata"}) {
    for (const fs::directory_entry& entry : list_folder(root / top)) {
      const FolderName other = parse_folder_name(entry.path().filename().native());
      const bool same_id = lowercase(other.id) == lowercase(wanted.id);
      if (same_id || (wanted.number && other.number == wanted.number)) {
        throw InputError("{} has that {} already, and is left as it is. Choose another.",
                         shown(entry), same_id ? "id" : "number");
      }
      next_number = std::max(next_number, std::min(other.number.value_or(0), INT_MAX - 1) + 1);
    }
  }
  return fmt::format("{:02}-{}", wanted.number.value_or(next_number), wanted.id);
}

// "pair-sum" gives "Pair Sum".
std::string title_of(const std::string& id) {
  std::string title = replaced(replaced(id, "-", " "), "_", " ");
  for (std::size_t i = 0; i < title.size(); ++i) {
    if (i == 0 || title[i - 1] == ' ') title[i] = static_cast<char>(std::toupper(title[i]));
  }
  return title;
}

// One language only: a translation left behind would go on showing the template's problem.
Files template_files(const std::string& top, const std::string& title, Locale locale,
                     const std::string& ending) {
  Files files;
  for (const auto& [path, text] : problem_template()) {
    if (!path.starts_with(top + '/')) continue;
    const std::string name = path.substr(top.size() + 1);
    if (name.ends_with(".md") && name.ends_with(".zh.md") != (locale == Locale::zh)) continue;
    if (name.ends_with(ending == ".py" ? ".cpp" : ".py")) continue;
    files[replaced(name, ".zh.md", ".md")] =
        replaced(replaced(text, ".cpp", ending), "TITLE", title);
  }
  return files;
}

}  // namespace

NewProblem new_problem(const fs::path& root, const std::string& id, Locale locale,
                       const std::string& language) {
  const FolderName name = parse_new_id(id);
  if (language != "cpp" && language != "python") {
    throw InputError(
        "a new problem starts in cpp or python. Its solutions can then be in any language.");
  }
  NewProblem made{free_folder_name(root, name)};
  if (fs::exists(root) && !fs::is_directory(root)) {
    throw InputError("{} is a file, so it cannot be a kit.", shown(root));
  }
  for (const char* top : kit_folders) require_writable(root / top);

  std::vector<TemporaryFolder> drafts;
  for (const char* top : kit_folders) {
    fs::create_directories(root / top);
    const Files files =
        template_files(top, title_of(name.id), locale, language == "cpp" ? ".cpp" : ".py");
    write_files(drafts.emplace_back(root / top).path() / made.folder_name, files);
    for (const auto& [file, text] : files)
      made.files.push_back(root / top / made.folder_name / file);
  }
  // A rename never replaces a folder that holds anything.
  for (const TemporaryFolder& draft : drafts) {
    fs::rename(draft.path() / made.folder_name, draft.path().parent_path() / made.folder_name);
  }
  std::sort(made.files.begin(), made.files.end());
  return made;
}

}  // namespace lampjudge
