#include "judge/answers.hpp"

#include <array>
#include <limits>

#include "analysis/route_count.hpp"
#include "analysis/solver.hpp"
#include "model/limits.hpp"
#include "search/open_board.hpp"

namespace tiaoma::judge {
namespace {

// Unlike decimal(), makes no string of its own: a table has millions of numbers.
void put_number(std::uint32_t number, std::string& out) {
  std::array<char, 10> digits{};
  std::size_t first = digits.size();
  do {
    digits[--first] = static_cast<char>('0' + number % 10);
    number /= 10;
  } while (number != 0);
  for (; first < digits.size(); ++first) out += digits[first];
}

}  // namespace

void put_steps(const Format& format, const Case& question, std::int64_t steps, std::string_view none,
               std::string& out) {
  const std::string text = steps == no_route ? std::string(none) : decimal(steps);
  if (format.phrase != nullptr) {
    format.phrase(question, text, out);
  } else {
    out += text;
  }
  out += '\n';
}

void put_table(const Format& format, const Distances& table, std::string_view none, std::string& out) {
  for (int row = 1; row <= table.size.rows && out.size() <= limits::text_bytes; ++row) {
    for (int col = 1; col <= table.size.cols; ++col) {
      const std::size_t column_end = out.size() + format.column_width;
      if (const int steps = table.at({row, col}); steps == no_route) {
        out += none;
      } else {
        put_number(steps, out);
      }
      if (out.size() < column_end) {
        out.resize(column_end, ' ');
      } else if (col < table.size.cols) {
        out += ' ';
      }
    }
    out += '\n';
  }
}

void put_route(const Format& format, std::string_view count, std::span<const Point> route,
               std::string_view none, std::string& out) {
  if (count != "1") {
    out += count == "0" ? none : count;
    out += '\n';
    return;
  }
  const int shift = format.base() - 1;
  for (const Point p : route) {
    out += '(';
    out += Fact(p + Point{shift, shift}).text();
    out += ")-";
  }
  out.back() = '\n';
}

std::int64_t open_steps_of(const Input& input, std::size_t index) {
  const FarPoint start = open_start_of(input, index);
  return knight_steps_from_corner(start.row - 1, start.col - 1);
}

Result<> Answers::advance(std::int64_t area) {
  // What a case costs apart from its board, in points.
  constexpr int overhead = 64;
  const bool open = input_.format->question == Question::open_steps;
  for (std::size_t index = ends_.size(); index < input_.cases.size() && area > 0; ++index) {
    if (auto answered = answer(index); !answered) return answered;
    if (output_.size() > limits::text_bytes) return fail("limit.output", {limits::text_mebibytes});
    ends_.push_back(static_cast<std::int32_t>(output_.size()));
    area -= overhead + (open ? 0 : input_.cases[index].size.area());
  }
  return {};
}

Result<> Answers::finish() {
  return advance(std::numeric_limits<std::int64_t>::max());
}

std::string_view Answers::of_case(std::size_t index) const {
  return std::string_view(output_).substr(0, ends_[index]).substr(index == 0 ? 0 : ends_[index - 1]);
}

Result<> Answers::answer(std::size_t index) {
  const Format& format = *input_.format;
  const Case& question = input_.cases[index];
  if (format.question == Question::route) return answer_route(question);
  if (format.question == Question::pawn_routes) return answer_pawn_routes(question);
  if (format.question == Question::table) {
    put_table(format, search_on(question).distances_from(question.start), format.unreachable, output_);
    return {};
  }
  const std::int64_t steps = format.question == Question::open_steps
                                 ? open_steps_of(input_, index)
                                 : search_on(question).steps(question.start, question.goal);
  put_steps(format, question, steps, format.unreachable, output_);
  return {};
}

Result<> Answers::answer_route(const Case& question) {
  Solver solver(board_of(question, input_.piece));
  const Routes routes = solver.routes(question.start, question.goal);
  auto count = count_routes(routes);
  if (!count) return pass_on(count);
  put_route(*input_.format, count->text(), routes.first(), input_.format->unreachable, output_);
  return {};
}

// The pawn never turns back, so all its routes are shortest.
Result<> Answers::answer_pawn_routes(const Case& question) {
  Board board = pawn_board_of(question, input_.piece);
  Result<Count> count;
  if (!board.has_obstacle(question.start)) {
    Solver solver(std::move(board));
    count = count_routes(solver.routes(question.start, question.goal));
  }
  if (!count) return pass_on(count);
  output_.append(count->text()) += '\n';
  return {};
}

Search& Answers::search_on(const Case& question) {
  const bool empty = question.obstacles.empty();
  if (search_ && board_ && empty && board_is_empty_ && board_->size() == question.size) return *search_;
  search_.reset();
  board_is_empty_ = empty;
  return search_.emplace(board_.emplace(board_of(question, input_.piece)));
}

}  // namespace tiaoma::judge
