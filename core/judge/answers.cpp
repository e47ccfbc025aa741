#include "judge/answers.hpp"

#include <algorithm>
#include <charconv>
#include <limits>

#include "judge/output_pattern.hpp"
#include "judge/question.hpp"
#include "judge/squares.hpp"
#include "model/limits.hpp"

namespace tiaoma::judge {
namespace {

// The most digits that a distance has.
constexpr std::size_t most_digits = 10;

// Writes an entry and what parts it from the next, and returns where that ends.
char* put_entry(int steps, std::string_view none, std::size_t width, bool is_last, char* at) {
  char* const column_end = at + width;
  at = steps == no_route ? std::ranges::copy(none, at).out : std::to_chars(at, at + most_digits, steps).ptr;
  if (at >= column_end && !is_last) *at++ = ' ';
  while (at < column_end) *at++ = ' ';
  return at;
}

// Room for a table at once: an output that grew by doubling would need three times its size.
void make_room(const Distances& table, std::size_t least_width, std::string& out) {
  const std::size_t width = std::max(std::to_string(std::ranges::max(table.steps)).size(), least_width) + 1;
  const std::size_t most = limits::text_bytes / width + table.size.cols;
  const std::size_t needed = out.size() + width * std::min(table.steps.size(), most) + table.size.rows;
  if (needed > out.capacity()) out.reserve(std::max(needed, 2 * out.capacity()));
}

}  // namespace

void put_value(const Input& input, std::size_t index, std::int64_t value, std::string_view none,
               std::string& out) {
  const std::string_view pattern = value == no_route ? none : input.format->output;
  if (pattern.empty()) {
    out += std::to_string(value);
  } else {
    const Case& test_case = input.cases[index];
    put_pattern(pattern,
                {{"answer", std::to_string(value)},
                 {"case", std::to_string(index + 1)},
                 {"start", square_name(test_case.start)},
                 {"goal", square_name(test_case.goal)}},
                out);
  }
  out += '\n';
}

void put_table(const Format& format, const Distances& table, std::string_view none, std::string& out) {
  const auto [rows, cols] = table.size;
  const std::size_t width = format.column_width;
  make_room(table, std::max(width, none.size()), out);
  std::string line(cols * (std::max({most_digits, width, none.size()}) + 1) + 1, ' ');
  const std::int32_t* steps = table.steps.data();
  for (int row = 1; row <= rows && out.size() <= limits::text_bytes; ++row) {
    char* end = line.data();
    for (int col = 1; col <= cols; ++col) end = put_entry(*steps++, none, width, col == cols, end);
    *end++ = '\n';
    out.append(line.data(), end - line.data());
  }
}

std::int64_t whole_area(const Case& test_case) {
  return test_case.size.area();
}

Search& SearchCache::on(const Case& test_case, const Piece& piece) {
  const bool empty = test_case.obstacles.empty();
  if (search_ && board_ && empty && board_is_empty_ && board_->size() == test_case.size) return *search_;
  search_.reset();
  board_is_empty_ = empty;
  return search_.emplace(board_.emplace(board_of(test_case, piece)));
}

Result<> Answers::advance(std::int64_t area) {
  // What a case costs apart from its board, in points.
  constexpr int overhead = 64;
  const Question& asked = *input_.format->question;
  for (std::size_t index = ends_.size(); index < input_.cases.size() && area > 0; ++index) {
    if (auto answered = asked.answer(input_, index, searches_, output_); !answered) return answered;
    if (output_.size() > limits::text_bytes) return fail("limit.output", {limits::text_mebibytes});
    ends_.push_back(static_cast<std::int32_t>(output_.size()));
    area -= overhead + asked.searched_area(input_.cases[index]);
  }
  return {};
}

Result<> Answers::finish() {
  return advance(std::numeric_limits<std::int64_t>::max());
}

std::string_view Answers::of_case(std::size_t index) const {
  return std::string_view(output_).substr(0, ends_[index]).substr(index == 0 ? 0 : ends_[index - 1]);
}

}  // namespace tiaoma::judge
