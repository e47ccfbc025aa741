#pragma once

#include "judge/answers.hpp"

namespace tiaoma::judge {

// The input's own warnings, after an `also-fits` for each rival that answers differently. Its facts are the
// rival's format and an excerpt of its output, then the same for `right`, which must be finished.
Warnings warnings_for(const Answers& right);

}  // namespace tiaoma::judge
