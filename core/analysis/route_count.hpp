#pragma once

#include "analysis/count.hpp"
#include "analysis/routes.hpp"

namespace tiaoma {

// Lets a caller refuse a count before it spends a search on it.
Result<> check_countable(Size size);

// How many shortest routes there are: 0 if none, 1 if the start is the goal.
Result<Count> count_routes(const Routes& routes);

// The route with this number, from 0, in the order of Routes::next_points. Empty if there is no route.
Result<Route> route_number(const Routes& routes, Count number);

}  // namespace tiaoma
