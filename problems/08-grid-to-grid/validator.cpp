#include <lampjudge/limits.hpp>
#include <lampjudge/validator.hpp>

#include "../board.hpp"

lj::Placement validate(lj::Reader& in) {
  const long long rows = in.integer("m", 1, limits::max_side);
  const long long columns = in.integer("n", 1, limits::max_side);
  in.end_line();
  lamps::read_puzzle(in, rows, columns);
  return {columns <= limits::search_n ? "search" : "full", rows * columns};
}

int main(int argc, char** argv) { return lj::run_validator(argc, argv, validate); }
