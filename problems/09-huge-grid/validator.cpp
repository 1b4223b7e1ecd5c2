#include <algorithm>

#include <lampjudge/limits.hpp>
#include <lampjudge/validator.hpp>

lj::Placement validate(lj::Reader& in) {
  const long long rows = in.integer("m", 1, limits::max_side);
  const long long columns = in.integer("n", 1, limits::max_side);
  const long long longer = std::max(rows, columns);
  if (longer <= limits::small_side) return {"small", rows * columns};
  return {longer <= limits::middle_side ? "middle" : "full", rows * columns};
}

int main(int argc, char** argv) { return lj::run_validator(argc, argv, validate); }
