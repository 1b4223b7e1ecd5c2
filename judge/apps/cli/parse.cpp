#include "cli/parse.hpp"

#include <charconv>

#include <CLI/CLI.hpp>

#include "base/error.hpp"
#include "base/text.hpp"

namespace lampjudge {
namespace {

// CLI11 would read 010 as eight.
template <class Number>
Number read_number(const std::string& text, const Parameter& parameter) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  const bool in_range =
      static_cast<double>(number) >= parameter.low && static_cast<double>(number) <= parameter.high;
  if (error != std::errc() || *end != '\0' || !in_range) {
    const Message rule =
        std::is_integral_v<Number>
            ? tr("{option} must be a whole number from {low} to {high}, not \"{found}\".")
            : tr("{option} must be a number from {low} to {high}, not \"{found}\".");
    throw InputError(
        rule.with(parameter.name, parameter.low, fmt::format("{:.0f}", parameter.high), text));
  }
  return number;
}

void store(const Parameter& parameter, const std::string& text) {
  if (text.empty()) throw InputError(tr("{option} must not be empty.", parameter.name));
  const auto& target = parameter.target;
  if (auto* const* required = std::get_if<std::string*>(&target)) **required = text;
  if (auto* const* given = std::get_if<std::optional<std::string>*>(&target)) **given = text;
  if (auto* const* whole = std::get_if<std::optional<long long>*>(&target)) {
    **whole = read_number<long long>(text, parameter);
  }
  if (auto* const* real = std::get_if<std::optional<double>*>(&target)) {
    **real = read_number<double>(text, parameter);
  }
}

CLI::Option* declare(CLI::App& app, const Parameter& parameter, Locale locale) {
  const std::string& help = parameter.help.in(locale);
  const std::size_t space = parameter.name.find(' ');
  const std::string name = parameter.name.substr(0, space);
  if (bool* const* flag = std::get_if<bool*>(&parameter.target)) {
    return app.add_flag(name, **flag, help);
  }
  CLI::Option* option = nullptr;
  if (auto* const* list = std::get_if<std::vector<std::string>*>(&parameter.target)) {
    option = app.add_option(name, **list, help);
    if (name.starts_with('-')) option->allow_extra_args(false);
  } else {
    option = app.add_option_function<std::string>(
        name, [parameter](const std::string& text) { store(parameter, text); }, help);
  }
  return option->required(std::holds_alternative<std::string*>(parameter.target))
      ->type_name(space == std::string::npos ? "" : parameter.name.substr(space + 1));
}

[[noreturn]] void refuse_extra(const CLI::App& app, const std::string& word) {
  std::vector<std::string> known;
  for (const CLI::App* command : app.get_subcommands({})) known.push_back(command->get_name());
  for (const CLI::Option* option : app.get_options()) known.push_back(option->get_name());
  const bool is_top = app.get_parent() == nullptr;
  const Message kind = word.starts_with('-') ? tr("unknown option")
                       : is_top              ? tr("unknown command")
                                             : tr("one argument too many:");
  throw InputError(tr("{fault} \"{word}\".{suggestion} See `{command}--help`.", kind, word,
                      suggestion(word, known), is_top ? "" : app.get_name() + ' '));
}

}  // namespace

Locale read_locale(int argc, char** argv) {
  std::string name = "en";
  for (int i = 1; i < argc && std::string_view(argv[i]) != "--"; ++i) {
    const std::string_view word = argv[i];
    if (word == "--lang" && i + 1 < argc) name = lowercase(argv[i + 1]);
    if (word.starts_with("--lang=")) name = lowercase(word.substr(word.find('=') + 1));
  }
  if (name == "en") return Locale::en;
  if (name == "zh" || name.starts_with("zh-") || name.starts_with("zh_")) return Locale::zh;
  throw InputError("--lang must be en or zh. A programming language is chosen with --language.");
}

std::unique_ptr<Command> parse_arguments(const std::vector<CommandEntry>& commands,
                                         const std::vector<Parameter>& common, int argc,
                                         char** argv) {
  const Locale locale = read_locale(argc, argv);
  CLI::App top(
      tr("A local judge for competitive programming. With no command, it runs the array and\n"
         "bitwise solutions of the kit's problems on all their tests.\n")
          .in(locale),
      "lampjudge");
  top.option_defaults()->group(tr("Options").in(locale));
  top.set_help_flag("-h,--help", tr("Print this help message and exit").in(locale));
  // CLI11 pads by bytes, so Chinese in the first column would not line up.
  if (locale == Locale::zh) top.get_formatter()->label("REQUIRED", "");
  for (const Message& label : {tr("Usage"), tr("Positionals")}) {
    top.get_formatter()->label(label, label.in(locale));
  }
  top.set_version_flag("--version", "lampjudge " LAMPJUDGE_VERSION,
                       tr("Print the version and exit").in(locale));
  top.require_subcommand(0, 1);
  top.get_formatter()->column_width(26);
  top.get_formatter()->label("SUBCOMMAND", "COMMAND");
  top.group(tr("Commands").in(locale));

  std::vector<std::pair<CLI::App*, std::unique_ptr<Command>>> choices;
  for (const CommandEntry& entry : commands) {
    CLI::App* app =
        entry.name.empty() ? &top : top.add_subcommand(entry.name, entry.summary.in(locale));
    app->get_help_ptr()->group(app->option_defaults()->get_group());
    Command& command = *choices.emplace_back(app, entry.make()).second;
    for (const Parameter& parameter : command.parameters()) declare(*app, parameter, locale);
    for (const Parameter& parameter : common)
      declare(*app, parameter, locale)->group(tr("Common options").in(locale));
  }
  const auto chosen_app = [&] {
    return top.get_subcommands().empty() ? &top : top.get_subcommands()[0];
  };
  try {
    top.parse(argc, argv);
  } catch (const CLI::Success& request) {
    top.exit(request);
    return nullptr;
  } catch (const CLI::ParseError& error) {
    for (const CLI::App* app : {&top, chosen_app()}) {
      if (!app->remaining().empty()) refuse_extra(*app, app->remaining()[0]);
    }
    Message fault = error.what();
    for (const CLI::Option* option : chosen_app()->get_options()) {
      if (error.get_name() != "RequiredError" || !option->get_required() || !option->empty())
        continue;
      fault = tr("{argument} is required", option->get_name());
      break;
    }
    throw InputError(tr("{fault}. See `{command} --help`.", fault, chosen_app()->get_name()));
  }
  for (auto& [app, command] : choices) {
    if (app == chosen_app()) return std::move(command);
  }
  throw InputError(tr("name a command. See `--help`."));
}

}  // namespace lampjudge
