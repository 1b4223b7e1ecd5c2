// A result as its student may see it on a page.
#pragma once

#include <string>
#include <vector>

#include "base/setting.hpp"
#include "judging/result.hpp"

namespace lampjudge {

// The data for the partial result.html: {{#result}}{{> result.html}}{{/result}}. Of a hidden test
// it holds only the group and the verdict, and of a judge error only that there was one.
Json result_view(const Result& result, const std::vector<std::string>& hints);

}  // namespace lampjudge
