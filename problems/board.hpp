// A grid of lamps or of presses, and the rule of the game. A row of n lamps is a 1 x n board.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>

#include <lampjudge/reader.hpp>

namespace lamps {

struct Board {
  Board(long long row_count, long long column_count, std::uint8_t fill = 0)
      : rows(row_count), columns(column_count), bits(rows * columns, fill) {}

  std::uint8_t& at(long long row, long long column) { return bits[row * columns + column]; }
  std::uint8_t at(long long row, long long column) const { return bits[row * columns + column]; }
  long long ones() const { return std::count(bits.begin(), bits.end(), 1); }

  long long rows;
  long long columns;
  lj::Bits bits;  // Left to right, then top to bottom.
};

struct Puzzle {
  Board start;
  Board target;
};

inline Puzzle dark_to_lit(long long rows, long long columns) {
  return {Board(rows, columns, 0), Board(rows, columns, 1)};
}

inline Board after_presses(Board board, const Board& presses) {
  for (long long row = 0; row < board.rows; ++row) {
    for (long long column = 0; column < board.columns; ++column) {
      std::uint8_t toggled = presses.at(row, column);
      if (row > 0) toggled ^= presses.at(row - 1, column);
      if (row + 1 < board.rows) toggled ^= presses.at(row + 1, column);
      if (column > 0) toggled ^= presses.at(row, column - 1);
      if (column + 1 < board.columns) toggled ^= presses.at(row, column + 1);
      board.at(row, column) ^= toggled;
    }
  }
  return board;
}

// With the `role` "start", messages speak of "the start row" or "row 2 of the start grid".
inline Board read_board(lj::Reader& in, const std::string& role, long long rows,
                        long long columns) {
  Board board(rows, columns);
  for (long long row = 0; row < rows; ++row) {
    const std::string name = rows == 1 ? "the " + role + " row"
                                       : "row " + std::to_string(row) + " of the " + role + " grid";
    const lj::Bits bits = in.bits(name, columns);
    std::copy(bits.begin(), bits.end(), &board.at(row, 0));
    in.end_line();
  }
  return board;
}

inline Puzzle read_puzzle(lj::Reader& in, long long rows, long long columns) {
  return {read_board(in, "start", rows, columns), read_board(in, "target", rows, columns)};
}

}  // namespace lamps
