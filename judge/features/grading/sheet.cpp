// Reads the cells of a CSV file.

#include <csv.h>
#include <iconv.h>

#include <algorithm>
#include <memory>

#include "base/error.hpp"
#include "base/text.hpp"
#include "grading/roster.hpp"

namespace lampjudge {
namespace {

constexpr std::size_t most_cells = 5'000'000;

// A Chinese keyboard types "，". It parts cells only on a line that nothing else parts.
std::string with_plain_separators(std::string_view text) {
  const std::string unix_text = replaced(replaced(text, "\r\n", "\n"), "\r", "\n");
  std::string plain;
  bool is_quoted = false;
  for (const std::string_view line : split_lines(unix_text)) {
    const bool is_typed = !is_quoted && line.find_first_of(",;\t") == line.npos;
    plain += (is_typed ? replaced(line, "，", ",") : std::string(line)) + '\n';
    is_quoted ^= std::count(line.begin(), line.end(), '"') % 2 == 1;
  }
  return plain;
}

// Spreadsheets write the one that their country uses. The others may stand unquoted in a name or a
// title, so it is the one that is on the most lines.
char separator_of(std::string_view text) {
  std::string unquoted;
  const std::vector<std::string_view> parts = split(text, '"');
  for (std::size_t i = 0; i < parts.size(); i += 2) unquoted += parts[i];
  const std::vector<std::string_view> lines = split_lines(unquoted);
  const auto lines_with = [&](char separator) {
    return std::count_if(lines.begin(), lines.end(), [&](std::string_view line) {
      return trimmed(line).find(separator) != std::string_view::npos;
    });
  };
  return std::max({'\t', ';', ','}, [&](char a, char b) { return lines_with(a) < lines_with(b); });
}

std::string decode(std::string bytes, const std::string& encoding, const std::string& file_name) {
  iconv_t converter = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    throw InputError("unknown encoding \"{}\". `iconv --list` names them all.", encoding);
  }
  std::string text(4 * bytes.size(), '\0');
  char* from = bytes.data();
  char* to = text.data();
  std::size_t unread = bytes.size();
  std::size_t room = text.size();
  iconv(converter, &from, &unread, &to, &room);
  iconv_close(converter);
  text.resize(text.size() - room);
  if (unread > 0 || text.find('\0') != std::string::npos) {
    throw InputError(
        "{}: line {}: this is not {} text. Save the roster as \"CSV UTF-8\", or name its encoding: "
        "--encoding GB18030, CP1252, UTF-16 or the like.",
        file_name, 1 + std::count(text.begin(), std::find(text.begin(), text.end(), '\0'), '\n'),
        encoding);
  }
  if (bytes.starts_with("\uFEFF") && !text.starts_with("\uFEFF")) {
    throw InputError("{} is marked as UTF-8, but --encoding says {}. Save it in that encoding too.",
                     file_name, encoding);
  }
  return text;
}

struct SheetBuilder {
  std::vector<SheetRow> rows;
  SheetRow row;
  std::size_t line = 0;

  static void end_cell(void* bytes, std::size_t size, void* self) {
    SheetRow& row = static_cast<SheetBuilder*>(self)->row;
    std::string cell = row.as_written.emplace_back(static_cast<const char*>(bytes), size);
    for (const char* invisible : {"\uFEFF", "\u200B"}) cell = replaced(cell, invisible, "");
    for (const char* space : {"\u00A0", "\u3000"}) cell = replaced(cell, space, " ");
    row.cells.emplace_back(trimmed(cell));
  }

  static void end_row(int /*terminator*/, void* self) {
    auto& sheet = *static_cast<SheetBuilder*>(self);
    const std::string text = join(sheet.row.cells, "");
    // Excel may name the separator first, and a list from a chat comes in a Markdown fence.
    if (!text.empty() && text != "sep=" && !text.starts_with("```"))
      sheet.rows.push_back(sheet.row);
    sheet.row = {sheet.line + 1};
  }
};

}  // namespace

Sheet read_sheet(const fs::path& path, const std::string& encoding) {
  const std::string file_name = shown(path);
  std::string bytes = read_file(path, 16 * mib);
  if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
    throw InputError("{} is a workbook. Save it as \"CSV UTF-8\".", file_name);
  }
  return parse_sheet(decode(std::move(bytes), encoding, file_name), file_name);
}

Sheet parse_sheet(std::string_view text, const std::string& file_name) {
  while (text.starts_with("\uFEFF")) text.remove_prefix(3);
  const std::string plain = with_plain_separators(text);
  const char separator = separator_of(plain);

  csv_parser parser{};
  csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
  const std::unique_ptr<csv_parser, void (*)(csv_parser*)> owner(&parser, csv_free);
  csv_set_delim(&parser, separator);
  SheetBuilder sheet{.row = {1}};
  const auto refuse = [&] {
    throw InputError(
        "{}: line {}: a quotation mark is out of place or never closed. Save the file as CSV from "
        "a spreadsheet.",
        file_name, sheet.row.line);
  };
  for (const std::string_view line : split_lines(plain)) {
    ++sheet.line;
    const std::size_t size = line.size() + 1;
    if (csv_parse(&parser, line.data(), size, SheetBuilder::end_cell, SheetBuilder::end_row,
                  &sheet) != size) {
      refuse();
    }
  }
  if (csv_fini(&parser, SheetBuilder::end_cell, SheetBuilder::end_row, &sheet) != 0) refuse();
  std::size_t width = 0;
  for (const SheetRow& row : sheet.rows) width = std::max(width, row.cells.size());
  if (width * sheet.rows.size() > most_cells) {
    throw InputError("{} has more than the limit of {} cells.", file_name, most_cells);
  }
  for (SheetRow& row : sheet.rows) {
    row.cells.resize(width);
    row.as_written.resize(width);
  }
  return {separator, std::move(sheet.rows)};
}

}  // namespace lampjudge
