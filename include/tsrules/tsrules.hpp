// Every evaluator and figure. It needs no Boost.
#pragma once

#include "basics/hide_macros.hpp"

#include "basics/rules.hpp"

#include "evaluators/ballistics.hpp"
#include "evaluators/blast.hpp"
#include "evaluators/damage.hpp"
#include "evaluators/drive.hpp"
#include "evaluators/flight.hpp"
#include "evaluators/healing.hpp"
#include "evaluators/house.hpp"
#include "evaluators/ice.hpp"
#include "evaluators/production.hpp"
#include "evaluators/projectile.hpp"
#include "evaluators/rank.hpp"
#include "evaluators/reload.hpp"
#include "evaluators/rock_direction.hpp"
#include "evaluators/rocking.hpp"
#include "evaluators/speed.hpp"
#include "evaluators/targeting.hpp"

#include "figures/ammunition.hpp"
#include "figures/buildable.hpp"
#include "figures/duel.hpp"
#include "figures/healing.hpp"
#include "figures/match.hpp"
#include "figures/production.hpp"
#include "figures/top_speed.hpp"

#include "basics/restore_macros.hpp"
