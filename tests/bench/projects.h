#pragma once

namespace yard {

/// Times opening, saving, checking and exporting projects of 100, 1,000 and 10,000 items, and prints a line
/// for each size.
bool measureProjects();

} // namespace yard
