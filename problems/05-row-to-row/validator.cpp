#include "../board.hpp"
#include "../row_groups.hpp"

lj::Placement validate(lj::Reader& in) {
  const long long length = in.integer("n", 1, limits::max_n);
  in.end_line();
  lamps::read_puzzle(in, 1, length);
  return lamps::place_row(length);
}

int main(int argc, char** argv) { return lj::run_validator(argc, argv, validate); }
