// Visits a record's fields by INI name, and a rule set's tables. Needs Boost.Hana.
#pragma once

#include "basics/hide_macros.hpp"

#include "reflection/checksum.hpp"
#include "reflection/visit.hpp"

#include "basics/restore_macros.hpp"
