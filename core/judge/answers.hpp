#pragma once

#include <optional>
#include <span>
#include <string>

#include "judge/format.hpp"
#include "search/search.hpp"

namespace tiaoma::judge {

// Each of these three appends one case's answer, with its final newline. `none` is the text for no route.
void put_steps(const Format& format, const Case& question, std::int64_t steps, std::string_view none,
               std::string& out);

// Stops once `out` is past the limit on output.
void put_table(const Format& format, const Distances& table, std::string_view none, std::string& out);

// The route if `count`, the number of shortest routes, is "1", and otherwise that number.
void put_route(const Format& format, std::string_view count, std::span<const Point> route,
               std::string_view none, std::string& out);

// The answer to a case of Question::open_steps.
std::int64_t open_steps_of(const Input& input, std::size_t index);

// The right output for an input, which must outlive it.
class Answers {
 public:
  explicit Answers(const Input& input) : input_(input) {}
  Answers(const Answers&) = delete;
  Answers& operator=(const Answers&) = delete;

  // Answers further cases, about `area` points of board in all, so that a caller can report progress between.
  Result<> advance(std::int64_t area);
  Result<> finish();

  [[nodiscard]] const Input& input() const { return input_; }
  [[nodiscard]] const std::string& output() const { return output_; }
  // Where each answer so far ends in the output.
  [[nodiscard]] std::span<const std::int32_t> ends() const { return ends_; }
  [[nodiscard]] std::string_view of_case(std::size_t index) const;

 private:
  Result<> answer(std::size_t index);
  Result<> answer_route(const Case& question);
  Result<> answer_pawn_routes(const Case& question);
  Search& search_on(const Case& question);

  const Input& input_;
  std::string output_;
  std::vector<std::int32_t> ends_;
  // Kept for the next case, which in several formats has the same empty board.
  std::optional<Board> board_;
  std::optional<Search> search_;
  bool board_is_empty_ = false;
};

}  // namespace tiaoma::judge
