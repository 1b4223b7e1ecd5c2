#include <lampjudge/limits.hpp>

#include "../check_presses.hpp"

void check(lj::Reader& input, lj::Reader& output, lj::Reader& answer) {
  const long long length = input.integer("n", 1, limits::max_n);
  lamps::check_presses(lamps::dark_to_lit(1, length), lamps::Goal::any_presses, output, answer);
}

int main(int argc, char** argv) { return lj::run_checker(argc, argv, check); }
