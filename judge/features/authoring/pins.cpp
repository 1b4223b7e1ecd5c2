// Writes generated.json. Its hashes show when a generator or a reference has changed a test.

#include <algorithm>

#include <nlohmann/json.hpp>

#include "authoring/addition.hpp"
#include "authoring/verify.hpp"
#include "base/hash.hpp"
#include "base/lists.hpp"
#include "base/setting.hpp"
#include "base/text.hpp"

namespace lampjudge {
namespace {

Json read_recipes(const Problem& problem) {
  const fs::path path = problem.testdata_folder / "generated.json";
  return fs::exists(path) ? Setting::read(path).json().at("tests") : Json::array();
}

void write_recipes(const Problem& problem, const Json& recipes) {
  const auto line_of = [](const Json& recipe) {
    return "  " + replaced(replaced(recipe.dump(0), ",\n", ", "), "\n", "");
  };
  require_writable(problem.testdata_folder);
  replace_file(problem.testdata_folder / "generated.json",
               "{\"format\": 1, \"tests\": [\n" + join(mapped(recipes, line_of), ",\n") + "\n]}\n");
}

}  // namespace

std::size_t count_unpinned(const Problem& problem) {
  return std::count_if(problem.tests.begin(), problem.tests.end(), [](const Test& test) {
    return test.recipe && (test.pinned.input_hash.empty() || test.pinned.answer_hash.empty());
  });
}

void write_pins(const Problem& problem) {
  const Json before = read_recipes(problem);
  Json after = before;
  auto test = problem.tests.begin();
  for (Json& recipe : after) {
    const std::string name = "generated/" + recipe.at("name").get<std::string>();
    test = std::find_if(test, problem.tests.end(), [&](auto& known) { return known.name == name; });
    if (test != problem.tests.end()) {
      recipe["input_hash"] = test->hashes.input_hash;
      recipe["answer_hash"] = test->hashes.answer_hash;
    }
  }
  if (after != before) write_recipes(problem, after);
}

void store_recipe(const Problem& problem, Test& test, const std::string& stem) {
  Json recipes = read_recipes(problem);
  std::string name = stem;
  const auto has_name = [&](const Json& other) { return other.at("name") == name; };
  for (int number = 2; std::any_of(recipes.begin(), recipes.end(), has_name); ++number) {
    name = fmt::format("{}-{}", stem, number);
  }
  const Recipe& recipe = test.recipe.value();
  Json line{{"name", name}, {"seed", recipe.seed}, {"size", recipe.size}};
  if (!recipe.arguments.empty()) line["arguments"] = recipe.arguments;
  line["input_hash"] = hash_of(test.input);
  line["answer_hash"] = hash_of(test.answer);
  recipes.push_back(line);
  write_recipes(problem, recipes);
  test.name = "generated/" + name;
}

}  // namespace lampjudge
