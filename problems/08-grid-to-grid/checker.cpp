#include <lampjudge/limits.hpp>

#include "../check_presses.hpp"

void check(lj::Reader& input, lj::Reader& output, lj::Reader& answer) {
  const long long rows = input.integer("m", 1, limits::max_side);
  const long long columns = input.integer("n", 1, limits::max_side);
  const lamps::Puzzle puzzle = lamps::read_puzzle(input, rows, columns);
  lamps::check_presses(puzzle, lamps::Goal::fewest_presses, output, answer);
}

int main(int argc, char** argv) { return lj::run_checker(argc, argv, check); }
