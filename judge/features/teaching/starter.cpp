#include "teaching/starter.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "report/html.hpp"
#include "report/terminal.hpp"
#include "teaching/redirection.hpp"

namespace lampjudge {

const Files& starter_templates();

namespace {

// A line that is only a tag adds no line break. The library drops some breaks near tags and keeps
// others, so the ones that are meant pass through it as form feeds.
const Files& tidy_templates() {
  static const Files tidy = [] {
    Files files;
    for (const auto& [name, text] : starter_templates()) {
      for (const std::string_view line : split_lines(text)) {
        const bool is_tag = line.starts_with("{{") && line.find_first_of("#^/!>") == 2 &&
                            line.find("}}") == line.size() - 2;
        (files[name] += line) += is_tag || !text.ends_with('\n') ? "" : "\f";
      }
    }
    return files;
  }();
  return tidy;
}

// A row is any number of words, but each row of a grid is one.
bool fits_words(const Signature& signature) {
  const auto fits = [&](const Variable& variable) {
    return variable.extents.size() < 2 || signature.limits.at(variable.extents[1].most) <= 64;
  };
  return fits(signature.output) && std::ranges::all_of(signature.input, fits);
}

Message layout_note(const Variable& variable, Form form, bool has_big_integers) {
  const std::string& name = variable.name;
  if (variable.extents.size() == 2) {
    return form == Form::array
               ? tr("{name}[i][j] is the 0 or 1 in row i and column j.", name)
               : tr("Bit j of {name}[i] is the 0 or 1 in row i and column j.", name);
  }
  if (form == Form::array) return tr("{name}[i] is the 0 or 1 at place i.", name);
  return has_big_integers ? tr("Bit i of the number {name} is the 0 or 1 at place i.", name)
                          : tr("Bit i % 64 of {name}[i / 64] is the 0 or 1 at place i.", name);
}

std::vector<Message> notes_on(const Signature& signature, Form form, bool has_big_integers) {
  std::vector<Message> notes{signature.task, ""};
  for (const Variable& variable : signature.input) {
    if (!variable.extents.empty()) notes.push_back(layout_note(variable, form, has_big_integers));
  }
  const std::string& output = signature.output.name;
  notes.push_back(layout_note(signature.output, form, has_big_integers));
  notes.push_back(tr("Counting starts at 0. At first, {name} is all zeros.", output));
  if (signature.count) notes.push_back(tr("Set count to the number of 1s in {name}.", output));
  if (signature.may_fail) notes.push_back(tr("If there is no answer, set count to -1."));
  if (signature.case_heading) notes.push_back(tr("This function is called once for each case."));
  return notes;
}

// Each line with the space that follows a comment's mark.
Json comment_lines(const std::vector<Message>& paragraphs, Locale locale) {
  Json lines = Json::array();
  for (const Message& paragraph : paragraphs) {
    for (const std::string& line :
         wrapped(printable(replaced(paragraph.in(locale), "\n", " ")), 74)) {
      lines.push_back({{"line", line.empty() ? "" : ' ' + std::string(trimmed(line))}});
    }
  }
  return lines;
}

Json variable_data(const Variable& variable) {
  const std::vector<Extent>& extents = variable.extents;
  Json data{{"name", variable.name},
            {"is_number", extents.empty()},
            {"is_row", extents.size() == 1},
            {"is_grid", extents.size() == 2}};
  if (extents.empty()) return data;
  data.update({{"height", extents.front().size},
               {"most_height", extents.front().most},
               {"length", extents.back().size},
               {"most_length", extents.back().most}});
  return data;
}

Json signature_data(const Signature& signature) {
  Json data{{"output", variable_data(signature.output)},
            {"count", signature.count},
            {"may_fail", signature.may_fail},
            {"spaces", signature.spaces},
            {"cases", signature.case_heading.has_value()},
            {"heading", signature.case_heading.value_or("")},
            {"reads_numbers", signature.case_heading.has_value()}};
  for (const Variable& variable : signature.input) {
    data["input"].push_back(variable_data(variable));
    data["input"].back()["is_later"] = data["input"].size() > 1;
    data[variable.extents.empty() ? "reads_numbers" : "reads_rows"] = true;
  }
  for (const auto& [name, value] : signature.limits) {
    data["limits"].push_back({{"name", name}, {"value", value}});
  }
  return data;
}

}  // namespace

Starters::Starters(const Problem& problem)
    : title_(problem.title), files_(problem.limits.files), signature_(read_signature(problem)) {}

std::string Starters::text(const Language& language, Form form, Locale locale) const {
  return with_named_files(text_for_streams(language, form, locale), files_);
}

std::string Starters::text_for_streams(const Language& language, Form form, Locale locale) const {
  const std::string& extension = language.extensions.at(0);
  const std::string name = "starter" + extension + ".mustache";
  if (!signature_ || !starter_templates().contains(name)) {
    return form == Form::array ? language.starter : "";
  }
  if (form == Form::bitwise && !fits_words(*signature_)) return "";
  const Message opening = tr("Write the function solve. Reading and printing are done for you.");
  Json data = signature_data(*signature_);
  data.update({{"bitwise", form == Form::bitwise},
               {"opening", comment_lines({title_, opening}, locale)},
               {"notes", comment_lines(notes_on(*signature_, form, extension == ".py"), locale)},
               {"your_turn", tr("Your solution goes here.").in(locale)},
               {"the_rest", tr("The rest reads and prints. You need not change it.").in(locale)},
               {"why_pragma", tr("No warning while solve leaves a parameter unused.").in(locale)}});
  return replaced(render_html(name, data, tidy_templates()), "\f", "\n");
}

}  // namespace lampjudge
