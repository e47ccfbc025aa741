#pragma once

#include <cstddef>
#include <cstdint>

// docs/limits.md gives the reason for each.
namespace tiaoma::limits {

inline constexpr int side = 4096;
inline constexpr int page_side = 1000;
inline constexpr int leap_length = 32;
inline constexpr int leaps = 64;
inline constexpr int leap_program_mebibytes = 1;
inline constexpr int starts = 8;
inline constexpr int collected_flags = 16;
inline constexpr int listed_points = 1'000'000;  // the flags of a route, or the starts of a spread
inline constexpr int marks = 500;
inline constexpr int caption_length = 120;
inline constexpr int label_length = 8;
inline constexpr int marks_kibibytes = 32;
inline constexpr int block_stones = 4;
inline constexpr int race_stones = 10;
inline constexpr int stone_area = 400;
inline constexpr int block_tries = 50'000;
inline constexpr int deal_tries = 3 * block_tries;
inline constexpr int game_moves = 3'000;  // on the largest board, they just fit in marks_kibibytes
inline constexpr int set_puzzles = 12;
inline constexpr int set_side = 20;
inline constexpr int set_title_length = 60;
inline constexpr int set_link_length = 1'400;  // with an address before it, it still fits a QR code
inline constexpr int results_link_length = 40'000;
inline constexpr int checked_points = 1'000'000;
inline constexpr int text_mebibytes = 64;
inline constexpr std::size_t text_bytes = std::size_t{text_mebibytes} << 20;
inline constexpr std::int64_t judge_area = 2'000'000'000;
inline constexpr int statement_length = 100'000;
inline constexpr std::size_t description_bytes = 4096;
inline constexpr int described_leaps = 16;
inline constexpr int described_reach = 4;
inline constexpr int described_least_side = 20;
inline constexpr int described_cells = 4'000'000;  // in all the cases of one generated input
inline constexpr int described_cases = 10'000;
inline constexpr int described_tour_cells = 25;
inline constexpr int usual_tour_cells = 20;
inline constexpr int described_width = 10;
inline constexpr int described_seconds = 20;
inline constexpr std::size_t samples = 8;
inline constexpr std::size_t sample_bytes = 20'000;
inline constexpr int count_digits = 1000;
inline constexpr int count_area = 1'000'000;
inline constexpr std::int64_t count_digits_added = 6'000'000'000;
inline constexpr int traced_area = 1'000'000;
inline constexpr int traced_tries = 100'000;
inline constexpr int tour_area = 1'000'000;
inline constexpr std::int64_t tour_work = 30'000'000;
inline constexpr int tour_work_per_point = 2'000;
inline constexpr int tour_searched_leaps = 500'000;
inline constexpr int counted_tour_points = 36;
inline constexpr int tour_count_work = 400'000'000;
inline constexpr std::int64_t open_offset = 1'000'000'000'000'000'000;

}  // namespace tiaoma::limits
