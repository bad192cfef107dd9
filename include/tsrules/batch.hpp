// Precomputed tables, and calls over spans. Their results equal the scalar evaluators' to the bit.
#pragma once

#include "basics/hide_macros.hpp"

#include "batch/damage.hpp"
#include "batch/ice.hpp"
#include "batch/reload.hpp"
#include "batch/rocking.hpp"
#include "batch/speed.hpp"

#include "basics/restore_macros.hpp"
