#include "analysis/route_count.hpp"

#include <algorithm>
#include <limits>

#include "model/limits.hpp"

namespace tiaoma {
namespace {

using Limb = Count::Limb;
constexpr int limb_digits = 17;
constexpr Limb base = 100'000'000'000'000'000;
static_assert(base < std::numeric_limits<Limb>::max() / (limits::leaps + 1));

// For each point of one layer, how many shortest routes lead from it to the goal.
struct LayerCounts {
  std::vector<Limb> limbs;
  int stride = 1;  // limbs for each point
  int width = 1;   // how many of them are in use, for any point

  [[nodiscard]] const Limb* of(int slot) const { return limbs.data() + slot * stride; }
};

// `sum` has a limb more than `width`, for the last carry.
void carry_over(Limb* sum, int width) {
  for (int i = 0; i < width; ++i) {
    const Limb carry = sum[i] / base;
    sum[i] -= carry * base;
    sum[i + 1] += carry;
  }
}

// Counts for a whole board could take hundreds of megabytes. So this keeps one layer in every `stride_`,
// about the square root of their number, and works out the layers between again when they are asked for.
class Counter {
 public:
  explicit Counter(const Routes& routes)
      : routes_(routes),
        layers_(routes.layers()),
        slots_(routes.distances().table.steps.size()),
        counts_(layers_.size()) {
    for (const auto& layer : layers_) {
      std::int32_t slot = 0;
      for (const Point p : layer) slots_[routes.distances().index_of(p)] = slot++;
    }
    while (stride_ * stride_ < routes.length()) ++stride_;
    counts_[0].limbs.assign(layers_[0].size(), 1);
  }

  // Call this before routes_from.
  Result<Count> total() {
    const auto too_large = [] { return fail("limit.count", {limits::count_digits}); };
    for (int left = 1; left <= routes_.length(); ++left) {
      fill(left);
      // Every point here is on a route from the start, so no count is larger than the total.
      if ((counts_[left].width - 1) * limb_digits >= limits::count_digits) return too_large();
      if (digits_added_ > limits::count_digits_added) return fail("limit.count-work");
      if ((left - 1) % stride_ != 0) forget(left - 1);
    }
    Count total = known(routes_.start(), routes_.length());
    if (total.text().size() > limits::count_digits) return too_large();
    return total;
  }

  // Expects `left` never to grow from one call to the next.
  Count routes_from(Point p, int left) {
    forget(left + 1);
    if (counts_[left].limbs.empty()) {
      for (int layer = left - left % stride_ + 1; layer <= left; ++layer) fill(layer);
    }
    return known(p, left);
  }

 private:
  [[nodiscard]] Count known(Point p, int left) const {
    const LayerCounts& layer = counts_[left];
    return Count(std::span(layer.of(slots_[routes_.distances().index_of(p)]), layer.width));
  }

  void fill(int left) {
    const LayerCounts& nearer = counts_[left - 1];
    const int width = nearer.width;
    LayerCounts& layer = counts_[left];
    layer = {std::vector<Limb>(layers_[left].size() * (width + 1)), width + 1, width};
    Limb* sum = layer.limbs.data();
    Routes::IndexRoom room;
    for (const Point at : layers_[left]) {
      const std::span<const int> next = routes_.next_indices(at, room);
      for (const int to : next) {
        const Limb* added = nearer.of(slots_[to]);
        for (int i = 0; i < width; ++i) sum[i] += added[i];
      }
      carry_over(sum, width);
      if (sum[width] != 0) layer.width = width + 1;
      int used = width;
      while (used > 1 && sum[used - 1] == 0) --used;
      digits_added_ += std::int64_t{limb_digits} * used * std::ssize(next);
      sum += layer.stride;
    }
  }

  void forget(int left) { counts_[left] = LayerCounts(); }

  const Routes& routes_;
  std::vector<std::vector<Point>> layers_;
  std::vector<std::int32_t> slots_;  // each point's place in its layer
  std::vector<LayerCounts> counts_;
  int stride_ = 1;
  std::int64_t digits_added_ = 0;  // the measure of its work
};

}  // namespace

Count::Count(std::string_view digits) {
  while (!digits.empty()) {
    const std::size_t taken = std::min<std::size_t>(digits.size(), limb_digits);
    Limb limb = 0;
    for (const char digit : digits.substr(digits.size() - taken)) limb = limb * 10 + (digit - '0');
    limbs_.push_back(limb);
    digits.remove_suffix(taken);
  }
  trim();
}

Count::Count(std::span<const Limb> limbs) : limbs_(limbs.begin(), limbs.end()) {
  trim();
}

Count& Count::operator-=(const Count& other) {
  Limb borrow = 0;
  for (std::size_t i = 0; i < limbs_.size(); ++i) {
    const Limb rest = limbs_[i] - borrow - (i < other.limbs_.size() ? other.limbs_[i] : 0);
    borrow = rest < 0 ? 1 : 0;
    limbs_[i] = rest + borrow * base;
  }
  trim();
  return *this;
}

bool Count::operator<(const Count& other) const {
  if (limbs_.size() != other.limbs_.size()) return limbs_.size() < other.limbs_.size();
  return std::lexicographical_compare(limbs_.rbegin(), limbs_.rend(), other.limbs_.rbegin(),
                                      other.limbs_.rend());
}

std::string Count::text() const {
  if (is_zero()) return "0";
  std::string text = std::to_string(limbs_.back());
  // Adding the base pads a limb with zeros, behind a 1 that is then left out.
  for (std::size_t i = limbs_.size() - 1; i-- > 0;)
    text += std::string_view(std::to_string(limbs_[i] + base)).substr(1);
  return text;
}

void Count::trim() {
  while (!limbs_.empty() && limbs_.back() == 0) limbs_.pop_back();
}

Result<> check_countable(Size size) {
  if (size.area() > limits::count_area) return fail("limit.count-area", {limits::count_area});
  return {};
}

Result<Count> count_routes(const Routes& routes) {
  if (auto checked = check_countable(routes.size()); !checked) return pass_on(checked);
  if (routes.length() == no_route) return Count();
  return Counter(routes).total();
}

Result<Route> route_number(const Routes& routes, Count number) {
  if (number.is_zero() || routes.length() == no_route) return routes.first();
  if (auto checked = check_countable(routes.size()); !checked) return pass_on(checked);
  Counter counter(routes);
  auto total = counter.total();
  if (!total) return pass_on(total);
  if (!(number < *total)) return fail("route-index", {total->text()});

  Route route{routes.start()};
  std::vector<Point> next;
  for (int left = routes.length() - 1; left >= 0; --left) {
    routes.next_points(route.back(), next);
    auto choice = next.begin();
    while (!(number < counter.routes_from(*choice, left))) number -= counter.routes_from(*choice++, left);
    route.push_back(*choice);
  }
  return route;
}

}  // namespace tiaoma
