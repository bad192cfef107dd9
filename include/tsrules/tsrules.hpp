// Every evaluator and figure. It needs no Boost.
#pragma once

#include "basics/rules.hpp"

#include "evaluators/ballistics.hpp"
#include "evaluators/damage.hpp"
#include "evaluators/drive.hpp"
#include "evaluators/flight.hpp"
#include "evaluators/house.hpp"
#include "evaluators/ice.hpp"
#include "evaluators/projectile.hpp"
#include "evaluators/rank.hpp"
#include "evaluators/reload.hpp"
#include "evaluators/rock_direction.hpp"
#include "evaluators/rocking.hpp"
#include "evaluators/speed.hpp"
#include "evaluators/targeting.hpp"

#include "figures/duel.hpp"
#include "figures/top_speed.hpp"
