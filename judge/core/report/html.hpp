// Pages from mustache templates.
#pragma once

#include <string>

#include "base/files.hpp"
#include "base/message.hpp"
#include "base/setting.hpp"
#include "judging/result.hpp"

namespace lampjudge {

// The files in report/templates. "style.css" serves every page.
const Files& report_templates();

// Renders the template `name`, such as "feedback.html". It and its partials ({{> result.html}}) are
// looked for in `templates`, and then in report_templates().
//
// {{text}} is made printable and escaped, so any bytes are safe between tags and in a quoted
// attribute. Null, false, "" and [] skip a section, and 0 does not. Safe to use from many threads.
//
// {{#tr}}Line {{line}}{{/tr}} is a message, tags and all, and {{lang}} is "en" or "zh".
std::string render_html(const std::string& name, const Json& data, const Files& templates = {},
                        Locale locale = Locale::en);

// The data for the partial result.html: {{#result}}{{> result.html}}{{/result}}. Of a hidden test
// it holds only the group and the verdict, and of a judge error only that there was one. A caller
// may add "why" and "how", which are HTML to show above and below the failure.
Json result_view(const Result& result, Locale locale = Locale::en);

// The data for the partial failure.html, which calls the test `name`.
Json failure_view(const TestResult& test, const Message& name, Locale locale = Locale::en);

}  // namespace lampjudge
