#pragma once

#include "base/files.hpp"

namespace lampjudge {

// Whether files can be made in `folder`, which need not exist yet.
bool is_writable(const fs::path& folder);

// For a folder of a kit. Throws InputError, saying how to get a kit of one's own.
void require_writable(const fs::path& folder);

}  // namespace lampjudge
