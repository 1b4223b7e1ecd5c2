#include <algorithm>

#include <lampjudge/limits.hpp>
#include <lampjudge/validator.hpp>

lj::Placement validate(lj::Reader& in) {
  const long long rows = in.integer("m", 1, limits::max_m);
  const long long columns = in.integer("n", 1, limits::max_n);
  const long long shorter = std::min(rows, columns);
  if (rows > limits::search_m || shorter > limits::masks_side) return {"full", rows * columns};
  return {shorter <= limits::search_side ? "search" : "masks", rows * columns};
}

int main(int argc, char** argv) { return lj::run_validator(argc, argv, validate); }
