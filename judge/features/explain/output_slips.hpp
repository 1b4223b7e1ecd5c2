// What a wrong output has in common with the answer.
#pragma once

#include "explain/probes.hpp"
#include "explain/small_case.hpp"

namespace lampjudge {

// The values are right, but they are not written as the answer's are. Empty if that is not so.
Message layout_slip(Judge& judge, const FailedCase& failed);

// Such a slip does not come about by chance, nor from a fault of the method.
inline bool is_about_spelling(const Message& slip) {
  return slip.code == "letter_case" || slip.code == "punctuation";
}

using SlipFinder = std::function<Message(const FailedCase&)>;
// What `find` sees in `failed`, unless the first few other tests that fail mostly lack it.
Message unless_by_chance(const SlipFinder& find, const Prober& prober, const FailedCase& failed);

// How the values differ, if that points somewhere. It need not be the cause.
Message value_slip(const Evidence& evidence, const Source& source, const Language& language);

// The output has bytes that are no text, and that come from neither the source nor the input.
Message garbage_hint(const Evidence& evidence, const Source& source, const Language& language);

// The answer has a fixed word, such as "No", that the source does not have.
Message missing_word(const Problem& problem, const FailedCase& failed, const Source& source);

}  // namespace lampjudge
