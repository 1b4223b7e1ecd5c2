// The checker of every problem whose output is -1, or a count and then the presses.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <lampjudge/checker.hpp>

#include "board.hpp"

namespace lamps {

enum class Goal { any_presses, fewest_presses };

inline std::string presses_text(long long count) {
  return std::to_string(count) + (count == 1 ? " press" : " presses");
}

inline std::string lamp_name(const Board& board, lj::Position lamp) {
  if (board.rows == 1) return "lamp " + std::to_string(lamp.column);
  return "the lamp in row " + std::to_string(lamp.row) + ", column " + std::to_string(lamp.column);
}

// The part of `board` round `focus`, with a mark wherever it differs from `expected`.
inline lj::Picture draw(const std::string& title, const Board& board, const Board& expected,
                        lj::Position focus) {
  return lj::picture(title, {board.rows, board.columns}, focus,
                     [&](long long row, long long column) {
                       const std::uint8_t bit = board.at(row, column);
                       return lj::Cell{bit ? '1' : '0', bit != expected.at(row, column)};
                     });
}

// Replays the presses, and rejects them if they leave a lamp wrong.
inline void require_target(const Puzzle& puzzle, const Board& presses) {
  const Board result = after_presses(puzzle.start, presses);
  if (result.bits == puzzle.target.bits) return;
  long long first = 0;
  long long wrong = 0;
  for (std::size_t lamp = 0; lamp < result.bits.size(); ++lamp) {
    if (result.bits[lamp] != puzzle.target.bits[lamp] && wrong++ == 0) first = lamp;
  }
  const lj::Position focus{first / result.columns, first % result.columns};
  throw lj::WrongAnswer(lamp_name(result, focus) + " is left " +
                            (result.bits[first] ? "lit" : "dark") + " (" + std::to_string(wrong) +
                            (wrong == 1 ? " lamp is wrong)" : " lamps are wrong)"),
                        {draw("Presses", presses, presses, focus),
                         draw("Lamps afterwards", result, puzzle.target, focus)});
}

// The number of presses, or nothing for -1.
inline std::optional<long long> read_count(lj::Reader& text, const Puzzle& puzzle) {
  const long long count = text.integer("the number of presses", -1, puzzle.start.bits.size());
  return count < 0 ? std::nullopt : std::optional(count);
}

// Reads the rest of a solution, whose count has been read, and rejects it unless it works.
inline void require_solution(lj::Reader& text, const Puzzle& puzzle, long long count) {
  const Board presses = read_board(text, "press", puzzle.start.rows, puzzle.start.columns);
  text.end();
  if (presses.ones() != count) {
    throw lj::WrongAnswer("the count is " + std::to_string(count) + ", but the " +
                          (presses.rows == 1 ? "row" : "grid") + " holds " +
                          presses_text(presses.ones()));
  }
  require_target(puzzle, presses);
}

inline void check_presses(const Puzzle& puzzle, Goal goal, lj::Reader& output, lj::Reader& answer) {
  const std::optional<long long> stored = read_count(answer, puzzle);
  const std::optional<long long> printed = read_count(output, puzzle);
  if (printed) require_solution(output, puzzle, *printed);
  if (printed == stored || (printed && stored && goal == Goal::any_presses)) return;
  if (printed && (!stored || *printed < *stored)) {
    throw lj::BadAnswer("the output reaches the target with " + presses_text(*printed) +
                        ", but the stored answer is " + std::to_string(stored.value_or(-1)));
  }
  // The stored answer is about to count against the output, so it must hold up itself.
  try {
    require_solution(answer, puzzle, *stored);
  } catch (const lj::WrongAnswer& wrong) {
    throw lj::BadAnswer(std::string("in the stored answer, ") + wrong.what());
  }
  if (!printed) {
    throw lj::WrongAnswer("the output is -1, but the target can be reached with " +
                          presses_text(*stored));
  }
  throw lj::WrongAnswer("the output uses " + presses_text(*printed) + ", but the minimum is " +
                        std::to_string(*stored));
}

}  // namespace lamps
