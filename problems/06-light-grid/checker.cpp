#include <lampjudge/limits.hpp>

#include "../check_presses.hpp"

void check(lj::Reader& input, lj::Reader& output, lj::Reader& answer) {
  const long long rows = input.integer("m", 1, limits::max_m);
  const long long columns = input.integer("n", 1, limits::max_n);
  lamps::check_presses(lamps::dark_to_lit(rows, columns), lamps::Goal::any_presses, output, answer);
}

int main(int argc, char** argv) { return lj::run_checker(argc, argv, check); }
