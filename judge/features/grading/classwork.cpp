#include "grading/classwork.hpp"

#include <algorithm>

#include "base/blob.hpp"
#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"

namespace lampjudge {
namespace {

// Past this many sources from one student, they are not searched for which uses which.
constexpr std::size_t most_searched_sources = 100;

struct StudentFile {
  const InboxEntry* item;
  std::optional<std::string> loose_name;
  std::optional<std::size_t> problem;

  std::string own_name() const { return loose_name.value_or(item->leaf()); }
};

using StudentFiles = std::vector<StudentFile>;

std::string names_of(const StudentFiles& files) {
  return join(mapped(files, [](const StudentFile& file) { return file.item->name; }), ", ");
}

// Decides which of one student's files is their submission for each problem.
class SubmissionChooser {
 public:
  SubmissionChooser(const ClassContext& context, std::vector<UnusedFile>& unused)
      : context_(context), unused_(unused) {}

  void add(const HandIn& hand_in) {
    const InboxEntry& item = *hand_in.item;
    std::vector<std::string> stems;
    if (!hand_in.own_name.empty()) stems.push_back(fs::path(hand_in.own_name).stem());
    add(item, hand_in.problem, stems);
    if (!item.is_folder) {
      files_.back().loose_name = hand_in.own_name.empty() ? item.leaf() : hand_in.own_name;
    }
  }

  std::vector<Work> choose() {
    find_helpers();
    std::vector<Work> work;
    work.reserve(context_.problems.graded());
    for (std::size_t problem = 0; problem < context_.problems.graded(); ++problem) {
      work.push_back(work_on(problem));
    }
    for (const StudentFile& file : files_) {
      if (!settled_.contains(file.item->path))
        unused_.push_back({file.item->name, why_unused(file)});
    }
    return work;
  }

 private:
  void add(const InboxEntry& item, std::optional<std::size_t> problem,
           std::vector<std::string> stems) {
    if (!item.is_folder) files_.push_back({&item, {}, problem ? problem : problem_in(stems)});
    stems.emplace_back();
    for (const InboxEntry& child : item.children) {
      stems.back() = child.stem();
      add(child, problem, stems);
    }
  }

  // The one problem that the parts of a path speak of.
  std::optional<std::size_t> problem_in(const std::vector<std::string>& stems) const {
    std::set<std::size_t> firm;
    std::set<std::size_t> weak;
    for (const std::string& stem : stems) {
      if (const auto match = context_.problems.find(stem)) {
        (match->is_weak() ? weak : firm).insert(match->problem);
      }
    }
    // With one problem, main_1 and main_2 are two versions, and neither may be preferred.
    const std::set<std::size_t>& named =
        firm.empty() && context_.problems.graded() > 1 ? weak : firm;
    return named.size() == 1 ? std::optional(*named.begin()) : std::nullopt;
  }

  SubmittedFile submission_of(const StudentFile& main) const {
    SubmittedFile submission{main.item->name, {main.item->path, main.loose_name}};
    for (const StudentFile& file : files_) {
      const InboxEntry& item = *file.item;
      const bool is_code =
          context_.is_source(item) || (item.defect.empty() && can_be_included(item.name));
      if (is_code && &item != main.item && item.path.parent_path() == main.item->path.parent_path())
        submission.files.beside.emplace(file.own_name(), item.path);
    }
    return submission;
  }

  // The files beside it that its program takes in, with their text.
  static std::map<fs::path, std::string> parts_of(const SubmittedFile& submission) {
    std::map<fs::path, std::string> parts;
    try {
      Source source = submission.files.beside.empty() ? Source() : submission.read();
      for (auto& [name, text] : source.files) {
        if (name != source.main && submission.files.beside.contains(name))
          parts.emplace(submission.files.beside.at(name), std::move(text));
      }
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): judging it tells the cause.
    }
    return parts;
  }

  // A helper is a source that another one uses, and that has no entry point.
  void find_helpers() {
    StudentFiles sources = files_;
    std::erase_if(sources,
                  [&](const StudentFile& file) { return !context_.is_source(*file.item); });
    if (sources.size() > most_searched_sources) return;
    for (const StudentFile& file : sources) {
      for (const auto& [path, text] : parts_of(submission_of(file))) {
        if (!is_header(path) && !has_entry_point(path, text)) helpers_.insert(path);
      }
    }
  }

  bool is_program(const StudentFile& file) const {
    return context_.is_source(*file.item) && !helpers_.contains(file.item->path);
  }

  StudentFiles files_for(std::optional<std::size_t> problem, bool programs) const {
    StudentFiles found;
    std::copy_if(files_.begin(), files_.end(), std::back_inserter(found), [&](const auto& file) {
      return file.problem == problem && is_program(file) == programs;
    });
    return found;
  }

  Work work_on(std::size_t problem) {
    StudentFiles sources = files_for(problem, true);
    if (sources.empty() && context_.problems.graded() == 1) sources = files_for(std::nullopt, true);
    if (sources.empty()) return {.doubt = doubt_about_absence(problem)};

    const StudentFile& first = sources[0];
    const bool all_same = std::all_of(sources.begin() + 1, sources.end(), [&](const auto& other) {
      return other.item->path.extension() == first.item->path.extension() &&
             Blob::of_file(other.item->path) == Blob::of_file(first.item->path);
    });
    for (const StudentFile& file : sources) {
      settled_.insert(file.item->path);
      if (all_same && &file == &first) continue;
      unused_.push_back(
          {file.item->name, all_same ? tr("it is the same as {file}", first.item->name)
                                     : tr("it is one of several sources for one problem")});
    }
    if (!all_same) return {.doubt = tr("there are several sources: {files}", names_of(sources))};

    SubmittedFile submission = submission_of(first);
    for (const auto& [path, text] : parts_of(submission)) settled_.insert(path);
    return {std::move(submission)};
  }

  // Work counts as missing only if no file could be meant for it.
  Message doubt_about_absence(std::size_t problem) const {
    const auto is_graded = [&](const StudentFile& file) {
      return file.problem && *file.problem < context_.problems.graded();
    };
    const bool has_work = std::any_of(files_.begin(), files_.end(), [&](const StudentFile& file) {
      return is_graded(file) && is_program(file);
    });
    StudentFiles suspects = files_for(problem, false);
    for (const StudentFile& file : files_) {
      const bool could_be_code = is_program(file) || !file.item->defect.empty();
      if (!file.problem && could_be_code) suspects.push_back(file);
    }
    for (const StudentFile& file : files_) {
      if (!has_work && !is_graded(file)) suspects.push_back(file);
    }
    if (suspects.empty()) return "";
    return tr("{file}: {reason}", suspects[0].item->name, why_unused(suspects[0]));
  }

  Message why_unused(const StudentFile& file) const {
    if (!file.item->defect.empty()) return file.item->defect;
    if (is_header(file.item->name)) return tr("it is a header, used only by its sender's sources");
    if (helpers_.contains(file.item->path)) return tr("it serves a source that was not judged");
    if (!context_.is_source(*file.item)) {
      const Language* language = context_.languages.find_for_file(file.item->name);
      return language != nullptr ? tr("{language} is not installed on this machine", language->name)
                                 : tr("its ending is that of no known language");
    }
    if (!file.problem) return tr("its name does not tell which problem it is for");
    return tr("it is for {problem}, which is not being graded",
              context_.problems.id(*file.problem));
  }

  const ClassContext& context_;
  std::vector<UnusedFile>& unused_;
  StudentFiles files_;
  std::set<fs::path> helpers_;
  std::set<fs::path> settled_;
};

class ClassworkBuilder {
 public:
  ClassworkBuilder(const ClassContext& context, std::vector<UnusedFile> clutter)
      : context_(context), classwork_{.unused = std::move(clutter)} {
    for (const RosterEntry& entry : context.roster) add_student({entry.id, entry.name});
  }

  void add(const HandIn& hand_in) {
    if (hand_in.sender.empty()) {
      return classwork_.unused.push_back({hand_in.item->name, tr("it belongs to no student")});
    }
    if (first_non_text(hand_in.sender)) {
      throw InputError(
          "the name of {} is not UTF-8. Grade the zip as it came, and name its encoding: "
          "--encoding GB18030, CP437 or the like.",
          hand_in.item->name);
    }
    for (const std::size_t place :
         hand_in.is_claimed ? hand_in.matches : RosterIndex::Matches{own_row(hand_in)}) {
      choosers_[place].add(hand_in);
      if (!hand_in.group.empty()) note(place, tr("submitted as the group {group}", hand_in.group));
      if (hand_in.download && hand_in.download->late) note(place, tr("late"));
    }
  }

  Classwork finish() {
    std::vector<bool> has_unclaimed(context_.problems.graded());
    for (std::size_t place = 0; place < choosers_.size(); ++place) {
      Student& student = classwork_.students[place];
      student.work = choosers_[place].choose();
      for (std::size_t problem = 0; problem < student.work.size(); ++problem) {
        if (student.is_unclaimed && !student.work[problem].is_missing())
          has_unclaimed[problem] = true;
      }
    }
    for (Student& student : classwork_.students) {
      for (std::size_t problem = 0; problem < student.work.size(); ++problem) {
        if (!has_unclaimed[problem] || !student.work[problem].is_missing()) continue;
        student.work[problem].doubt = tr(
            "nothing was found under this name, but an unclaimed submission may be this student's");
      }
    }
    // Each member of a group has listed its files.
    std::set<std::string> seen;
    std::erase_if(classwork_.unused,
                  [&](const auto& file) { return !seen.insert(file.name).second; });
    return std::move(classwork_);
  }

 private:
  void note(std::size_t place, const Message& text) {
    std::vector<Message>& notes = classwork_.students[place].notes;
    if (std::count(notes.begin(), notes.end(), text) == 0) notes.push_back(text);
  }

  void add_student(Student student) {
    classwork_.students.push_back(std::move(student));
    choosers_.emplace_back(context_, classwork_.unused);
  }

  // For a sender whom the roster does not settle, or for anyone if there is no roster.
  std::size_t own_row(const HandIn& hand_in) {
    const auto [known, is_new] = own_rows_.emplace(hand_in.sender, choosers_.size());
    if (!is_new) return known->second;
    Student student{.id = hand_in.sender, .is_unclaimed = !context_.roster.empty()};
    std::vector<std::string> ids;
    for (const std::size_t place : hand_in.matches) {
      const RosterEntry& entry = context_.roster[place];
      ids.push_back(entry.name.empty() ? entry.id : entry.name + " (" + entry.id + ')');
    }
    if (student.is_unclaimed) {
      const auto has_its_id = [&](const RosterEntry& entry) { return entry.id == student.id; };
      if (std::any_of(context_.roster.begin(), context_.roster.end(), has_its_id))
        student.id += " (?)";
      student.notes.push_back(
          ids.empty() ? tr("unclaimed: {file} fits nobody on the roster", hand_in.item->name)
                      : tr("unclaimed: {file} may belong to {students}", hand_in.item->name,
                           Localized{join(ids, " or "), join(ids, " 或 ")}));
    }
    add_student(std::move(student));
    return known->second;
  }

  const ClassContext& context_;
  Classwork classwork_;
  std::vector<SubmissionChooser> choosers_;
  std::map<std::string, std::size_t> own_rows_;
};

}  // namespace

Classwork sort_classwork(const Inbox& inbox, const ClassContext& context) {
  ClassworkBuilder builder(context, inbox.clutter());
  for (const HandIn& hand_in : find_hand_ins(inbox.top(), context)) builder.add(hand_in);
  return builder.finish();
}

}  // namespace lampjudge
