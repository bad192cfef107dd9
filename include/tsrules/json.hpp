// A rule set as JSON, in INI spelling. Needs Boost.Hana.
#pragma once

#include "basics/hide_macros.hpp"

#include "json/rules.hpp"

#include "basics/restore_macros.hpp"
