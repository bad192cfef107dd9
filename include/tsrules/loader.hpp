// What a generated loader.hpp needs to apply a map's text to an editable copy. Needs Boost.Hana.
#pragma once

#include "basics/hide_macros.hpp"

#include "editable.hpp"

#include "loader/layer.hpp"

#include "basics/restore_macros.hpp"
