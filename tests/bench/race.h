#pragma once

#include "tests/bench/workload.h"

namespace yard::bench {

/// Checks our output, times us and the peers in turns, and prints one line. False if our output is wrong.
bool race(const Workload &work);

} // namespace yard::bench
