#include "search/distances.hpp"

namespace tiaoma {

// Not in the header: compiled for size, this is a plain loop, and takes a tenth of a whole search.
Distances Distances::unreached(Size size) {
  return {size, std::vector<std::int32_t>(size.area(), no_route)};
}

}  // namespace tiaoma
