// How problem 9 would be solved with the usual libraries.
#pragma once

#include <string>

#include "timing.hpp"

namespace bench {

struct Shape {
  int rows = 0;
  int columns = 0;
};

// Builds the equations from two chases with packed rows, and solves them with M4RI.
std::string solve_with_m4ri(Shape shape);

// NTL's extended gcd alone, on the two polynomials that polynomial.cpp gives to its own.
Milliseconds time_ntl_gcd(Shape shape);

// Whether the chase from `first_row` lights the board.
bool lights_board(Shape shape, const std::string& first_row);

}  // namespace bench
