#include "judge/answers.hpp"

#include <limits>

#include "analysis/route_count.hpp"
#include "judge/answer_text.hpp"
#include "model/limits.hpp"
#include "search/open_board.hpp"

namespace tiaoma::judge {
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
  if (format.question == Question::table) {
    put_table(search_on(question).distances_from(question.start), format.unreachable, output_);
    return {};
  }
  const std::int64_t steps = format.question == Question::open_steps
                                 ? open_steps_of(input_, index)
                                 : search_on(question).steps(question.start, question.goal);
  put_steps(format, question, steps, format.unreachable, output_);
  return {};
}

Result<> Answers::answer_route(const Case& question) {
  const Board board = board_of(question, input_.piece);
  const Distances to_goal = Search(board).distances_to(question.goal);
  const Routes routes(board, to_goal, question.start, question.goal);
  auto count = count_routes(routes);
  if (!count) return pass_on(count);
  put_route(*input_.format, count->text(), routes.first(), input_.format->unreachable, output_);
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
