// How many regions a board has, or how large the largest is.
#include "search/regions.hpp"

#include <algorithm>

#include "judge/mistakes/faulty_flood.hpp"
#include "judge/question.hpp"

namespace tiaoma::judge {
namespace {

std::int64_t value_for(const Format& format, std::span<const std::int32_t> sizes) {
  if (format.question == &questions::region_count || sizes.empty()) return std::ssize(sizes);
  return std::ranges::max(sizes);
}

Result<> answer_regions(const Input& input, std::size_t index, SearchCache& /*searches*/, std::string& out) {
  const Regions regions = find_regions(board_of(input.cases[index], input.piece));
  put_value(input, index, value_for(*input.format, regions.sizes), "", out);
  return {};
}

// A bit for each leap to a point that comes earlier in reading order.
std::uint32_t backward_leaps_of(const Piece& piece) {
  std::uint32_t leaps = 0;
  for (std::size_t index = 0; index < std::min<std::size_t>(piece.leaps.size(), 32); ++index)
    leaps |= piece.leaps[index].offset < Point{} ? 1U << index : 0;
  return leaps;
}

// A program that floods over walls always finds one region, and so does one with many another fault.
std::vector<MistakeVariant> region_mistakes(const Format& format, const Piece& piece) {
  std::vector<MistakeVariant> all = flood_mistakes(format, piece);
  std::erase_if(all, [](const MistakeVariant& variant) { return variant.lands_on_obstacles; });
  // Each point is marked before any later one, so a flood that can only go back marks nothing new.
  all.push_back({.mistake = mistakes::no_flood, .missing_leaps = ~backward_leaps_of(piece)});
  all.push_back({.mistake = mistakes::one_way_flood, .missing_leaps = backward_leaps_of(piece)});
  if (format.question == &questions::largest_region)
    all.push_back({.mistake = mistakes::omits_start, .omits_start = true});
  return all;
}

// A flood from each free point that no earlier flood has marked.
std::string replay_regions(Replay& program, std::size_t index) {
  const Case test_case = program.as_read(index);
  FaultyFlood flood = program.flood_on(test_case, index);
  std::vector<std::int32_t> sizes;
  for (Point p{1, 1}; p.row <= test_case.size.rows; ++p.row) {
    for (p.col = 1; p.col <= test_case.size.cols; ++p.col) {
      if (flood.is_open(p)) sizes.push_back(flood.fill({&p, 1}));
    }
  }
  return program.line_for(index, value_for(*program.input().format, sizes));
}

constexpr Question about_regions(std::string_view name, std::string_view asks) {
  return {
      .kind = QuestionKind::regions,
      .name = name,
      .asks = asks,
      .ends = Ends::none,
      .can_fail = false,
      .answer = answer_regions,
      // With eight directions, a board falls apart only when most of it is wall.
      .densest = 16,
      .allows = nullptr,
      .shrink = cropped_or_cleared,
      .form = &number_for_each_case,
      .value_of = count_in,
      .mistakes = region_mistakes,
      .replay = replay_regions,
      .trace = nullptr,
      .features = {},
      .input_at_goal = nullptr,
      .traced = Traced::reach,
  };
}

}  // namespace

const Question questions::region_count = about_regions("count", "asks.region-count");
const Question questions::largest_region = about_regions("largest", "asks.largest-region");

}  // namespace tiaoma::judge
