#include <algorithm>
#include <array>
#include <map>

#include "judge/detect.hpp"
#include "judge/mistakes/diagnose.hpp"
#include "judge/testgen/testgen.hpp"
#include "judge/writer.hpp"

namespace tiaoma::judge {
namespace {

class Pack {
 public:
  explicit Pack(const Input& first) : uncaught_(mistake_variants(*first.format, first.piece)) { add(first); }

  void add(const Input& draft, bool only_if_it_catches = false) {
    const std::string text = Writer::write(draft);
    const Input input = *read_input(text, draft.format);
    Answers right(input);
    if (!right.finish()) return;
    // A mistake that only a large test shows is of little help to whoever made it.
    const bool small =
        input.cases.front().size.rows <= small_side && input.cases.front().size.cols <= small_side;
    const auto is_caught = [&](const MistakeVariant& variant) {
      return !reproduces(input, variant, right.output());
    };
    const bool catches = small && std::erase_if(uncaught_, is_caught) > 0;
    if (catches || !only_if_it_catches) tests_[{weight_of(draft), text}] = right.output();
  }

  [[nodiscard]] bool catches_all() const { return uncaught_.empty(); }

  [[nodiscard]] std::vector<Test> tests() const {
    std::vector<Test> tests;
    tests.reserve(tests_.size());
    for (const auto& [key, output] : tests_) tests.push_back({key.second, output});
    return tests;
  }

  static constexpr int small_side = 24;

 private:
  std::vector<MistakeVariant> uncaught_;
  std::map<std::pair<std::int64_t, std::string>, std::string> tests_;  // lightest first, and none twice
};

void add_growing_sizes(Pack& pack, const Format& format, Random& random) {
  const int most = format.tests.max_side;
  const int cases = format.tests.max_cases;
  for (const int side : {4, 6, 10, 20, most / 4, most / 2, most}) {
    pack.add(random_input(format, {{side, side}, std::min(side, cases)}, random));
  }
  // Long thin boards overrun an array whose sides are exchanged.
  for (const Size size : {Size{3, most}, Size{most, 3}, Size{most, most}}) {
    pack.add(random_input(format, {size, cases, true}, random));
  }
}

// Some variants show on no valid input at all, so this search has to end somewhere.
void add_tests_for_uncaught(Pack& pack, const Format& format, Random& random) {
  static constexpr std::array sides{4, 5, 6, 7, 5, 9, 20};
  constexpr int tries = 600;
  for (int tried = 0; tried < tries && !pack.catches_all(); ++tried) {
    const int side = sides[tried % sides.size()];
    pack.add(random_input(format, {{side, side}, format.tests.max_cases}, random), true);
  }
}

}  // namespace

std::vector<Test> test_pack(const Format& format, std::uint32_t seed) {
  // A stream that no round of a stress test uses.
  Random random(seed, UINT32_MAX);
  Pack pack(random_input(format, {{1, 1}}, random));
  add_growing_sizes(pack, format, random);
  add_tests_for_uncaught(pack, format, random);
  return pack.tests();
}

}  // namespace tiaoma::judge
