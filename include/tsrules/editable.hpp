// An owning copy of a rule set, for a map that patches the rules. Needs Boost.Hana.
#pragma once

#include "basics/hide_macros.hpp"

#include "editing/defaults.hpp"
#include "editing/editable_rules.hpp"

#include "basics/restore_macros.hpp"
