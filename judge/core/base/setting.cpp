#include "base/setting.hpp"

#include <algorithm>
#include <set>

#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"

namespace lampjudge {

struct Setting::Document {
  std::string file_name;
  std::string text;
  Json root;
  bool is_yaml = false;

  // "file: line 3", if the key stands in only one place, else "file".
  std::string locate(const std::string& key) const {
    const std::string written = is_yaml ? key + ':' : '"' + key + '"';
    const std::size_t at = text.find(written);
    if (key.empty() || at == std::string::npos || at != text.rfind(written)) return file_name;
    return fmt::format("{}: line {}", file_name, 1 + std::count(&text[0], &text[at], '\n'));
  }
};

Setting::Setting(std::shared_ptr<const Document> document, const Json& value, std::string where)
    : document_(std::move(document)), value_(&value), where_(std::move(where)) {}

Setting Setting::read(const fs::path& path) {
  return parse(read_file(path, 16 * mib), shown(path));
}

Setting Setting::parse(std::string text, std::string file_name) {
  require_utf8(text, file_name);
  const auto document = std::make_shared<Document>(Document{std::move(file_name), std::move(text)});
  // The library would let the last of two equal keys win.
  std::vector<std::set<std::string>> keys;
  const auto refuse_repeats = [&](int depth, Json::parse_event_t event, const Json& parsed) {
    if (depth > 64) throw InputError("{}: it is nested too deeply.", document->file_name);
    if (event == Json::parse_event_t::object_start) keys.emplace_back();
    if (event == Json::parse_event_t::object_end) keys.pop_back();
    if (event == Json::parse_event_t::key &&
        !keys.back().insert(parsed.get<std::string>()).second) {
      throw InputError("{}: the key {} stands twice. Keep one.", document->file_name,
                       parsed.dump());
    }
    return true;
  };
  try {
    document->root = Json::parse(document->text, refuse_repeats);
  } catch (const Json::exception& error) {
    const std::string_view reason = error.what();
    throw InputError("{}: this is not valid JSON: {}", document->file_name,
                     reason.substr(reason.find("] ") + 2));
  }
  return {document, document->root, ""};
}

Setting Setting::of_yaml(Json root, std::string text, std::string file_name) {
  const auto document =
      std::make_shared<Document>(std::move(file_name), std::move(text), std::move(root), true);
  return {document, document->root, ""};
}

Setting Setting::child(const Json& value, const std::string& key) const {
  return {document_, value,
          where_.empty() || key.starts_with('[') ? where_ + key : where_ + '.' + key};
}

bool Setting::is_text() const { return value_->is_string(); }
bool Setting::is_list() const { return value_->is_array(); }
bool Setting::is_object() const { return value_->is_object(); }

std::string Setting::text() const {
  if (!is_text()) fail("must be text in double quotes");
  return *value_;
}

bool Setting::boolean() const {
  if (!value_->is_boolean()) fail("must be true or false");
  return *value_;
}

double Setting::number(double low, double high) const {
  if (!value_->is_number() || value_->get<double>() < low || value_->get<double>() > high) {
    fail(fmt::format("must be a number from {} to {}", low, high));
  }
  return *value_;
}

long long Setting::integer(long long low, long long high) const {
  const bool fits = value_->is_number_integer() &&
                    (!value_->is_number_unsigned() || value_->get<std::uint64_t>() <= INT64_MAX);
  if (!fits || value_->get<long long>() < low || value_->get<long long>() > high) {
    fail(fmt::format("must be a whole number from {} to {}", low, high));
  }
  return *value_;
}

std::vector<Setting> Setting::items() const {
  if (!is_list()) fail("must be a list in [ ]");
  std::vector<Setting> items;
  for (const Json& item : *value_) items.push_back(child(item, fmt::format("[{}]", items.size())));
  return items;
}

std::vector<std::string> Setting::texts() const { return mapped(items(), &Setting::text); }

std::vector<std::pair<std::string, Setting>> Setting::members() const {
  if (!is_object()) fail("must be an object in { }");
  std::vector<std::pair<std::string, Setting>> members;
  for (const auto& [key, value] : value_->items()) members.emplace_back(key, child(value, key));
  return members;
}

void Setting::allow_keys(const std::vector<std::string>& keys) const {
  for (const auto& [key, value] : members()) {
    if (std::find(keys.begin(), keys.end(), key) != keys.end()) continue;
    const std::string advice = suggestion(key, keys);
    throw InputError("{}: unknown key \"{}\".{}", document_->locate(key), value.where_,
                     advice.empty() ? " The keys here are " + join(keys, ", ") + "." : advice);
  }
}

std::optional<Setting> Setting::find(const std::string& key) const {
  if (!is_object()) fail("must be an object in { }");
  const auto found = value_->find(key);
  return found == value_->end() ? std::nullopt : std::optional(child(*found, key));
}

Setting Setting::operator[](const std::string& key) const {
  if (auto found = find(key)) return *found;
  fail(fmt::format("needs the key \"{}\"", key));
}

void Setting::require_format(int newest) const {
  const Setting format = (*this)["format"];
  if (format.integer(1, INT32_MAX) > newest) {
    format.fail("is from a newer lampjudge. Upgrade to read this file");
  }
}

void Setting::fail(const Message& complaint) const {
  throw InputError("{}: {} {}{}", document_->locate(where_.substr(where_.rfind('.') + 1)),
                   where_.empty() ? "the file" : '"' + where_ + '"', complaint,
                   complaint.en.ends_with('?') ? "" : ".");
}

std::string to_text(const Json& json) {
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace lampjudge
