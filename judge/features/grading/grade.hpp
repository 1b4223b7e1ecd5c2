// Judges a class. Each result is stored as soon as it is known, and is used again for as long as
// nothing that affects it has changed: that is all there is to resuming, regrading and merging.
#pragma once

#include <functional>
#include <vector>

#include "grading/grades.hpp"
#include "grading/out_folder.hpp"
#include "judging/engine.hpp"

namespace lampjudge {

// Every `count`th submission, starting from number `index`.
struct Shard {
  std::size_t index = 1;
  std::size_t count = 1;
};

// Throws InputError unless the text is K/N.
Shard parse_shard(const std::string& text);

struct GradeOptions {
  Shard shard;  // Other shards' submissions get neither a verdict nor a score.
  Locale locale = Locale::en;
  std::optional<int> private_tests;  // For each group. By default, as many as the folder has.
  bool explains_fully = false;       // As `submit` does, which takes seconds for each failure.
  // Called from many threads.
  std::function<void(std::size_t done, std::size_t all)> on_progress = [](auto, auto) {};
};

// The problems are those that the classwork was sorted for. Throws as ready_for_class does.
Grades grade_class(Engine& engine, std::vector<Problem> problems, const Classwork& classwork,
                   const OutFolder& out, const GradeOptions& options);

}  // namespace lampjudge
