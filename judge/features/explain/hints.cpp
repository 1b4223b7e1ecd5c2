#include "explain/explanation.hpp"

namespace lampjudge {

std::string Explanation::mistake() const {
  for (const Hint& hint : hints) {
    if (!hint.mistake.empty()) return hint.mistake;
  }
  return "";
}

std::vector<Message> Explanation::further_hints() const {
  std::vector<Message> worded;
  for (const Hint& hint : hints) {
    if (finding && finding->cause == hint.text) continue;
    worded.push_back(hint.mistake.empty()
                         ? Message(hint.text)
                         : tr("On small inputs, your program acts like one with a known mistake, "
                              "though its own cause may differ. The advice for that mistake is: "
                              "{advice}",
                              hint.text));
  }
  return worded;
}

}  // namespace lampjudge
