#include "../row_groups.hpp"

lj::Placement validate(lj::Reader& in) {
  return lamps::place_row(in.integer("n", 1, limits::max_n));
}

int main(int argc, char** argv) { return lj::run_validator(argc, argv, validate); }
