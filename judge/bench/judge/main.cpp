// bench [peers] [forms] [algebra] [breadth] [workloads] [kits]. With no argument: breadth.

#include <map>

#include <fmt/core.h>

#include "base/error.hpp"
#include "bench/judge/workbench.hpp"

int main(int argc, char** argv) {
  using namespace lampjudge;
  const auto measure_algebra = [](Workbench& bench) {
    const fs::path build = fs::path(LAMPJUDGE_EXECUTABLE).parent_path();
    fmt::print("{}", bench.run({build / "judge/bench/algebra/algebra_bench"}).output);
  };
  const std::map<std::string, void (*)(Workbench&)> parts{
      {"peers", measure_peers},     {"forms", measure_forms},         {"algebra", measure_algebra},
      {"breadth", measure_breadth}, {"workloads", measure_workloads}, {"kits", measure_kits}};
  try {
    for (const std::string& name : argc > 1 ? Words(argv + 1, argv + argc) : Words{"breadth"}) {
      if (!parts.contains(name))
        throw InputError("the parts are peers, forms, algebra, breadth, workloads and kits.");
      Workbench bench;
      parts.at(name)(bench);
      fmt::print("\n");
    }
  } catch (const std::exception& error) {
    fmt::print(stderr, "bench: {}\n", error.what());
    return 1;
  }
}
