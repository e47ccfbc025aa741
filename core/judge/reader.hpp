#pragma once

#include <optional>
#include <string>

#include "judge/format.hpp"
#include "judge/scanner.hpp"
#include "notation/cursor.hpp"

namespace tiaoma::judge {

// The keys of the phrases that name a point and its two numbers in a message.
struct Role {
  std::string_view name, row, col;
};
inline constexpr Role start_role{"part.start", "part.start-row", "part.start-col"};
inline constexpr Role goal_role{"part.goal", "part.goal-row", "part.goal-col"};
inline constexpr Role obstacle_role{"part.obstacle", "part.obstacle-row", "part.obstacle-col"};

// A point as the input writes it, not yet checked against a board.
struct Written {
  FarPoint numbers;
  std::size_t offset = 0;
};

// How far one format got with a text.
struct Reading {
  Input input;
  std::optional<Problem> error;
  bool whole = false;         // can hold together with an error, which is then a limit
  bool usual_layout = false;  // as far as it read, the lines break as in the format's sample
  bool on_one_line = false;
  bool counts_cases = false;  // the text says how many cases follow
  bool unlikely = false;      // see Reader::set_unlikely
  std::size_t reached = 0;
  std::int64_t tokens = 0;
};

// The error if there is one, and else the input.
Result<Input> result_of(Reading reading);

// The words that formats are written in. After an error every call does nothing and returns zeros, so a
// format checks ok() only to leave a loop. Each `what` is the key of a phrase for what was expected.
class Reader {
 public:
  // `text` is normalised, and its data begins at offset `begin`.
  static Reading read(const Format& format, const std::string& text, std::size_t begin);

  [[nodiscard]] bool ok() const { return !stopped_; }
  Scanner& scanner() { return scanner_; }
  Input& input() { return input_; }
  Case& current() { return input_.cases.back(); }

  // Says that the next token begins a line in the format's sample.
  Reader& line();
  void begin_case();
  std::int64_t case_count();
  // Begins a case unless there are `total` already.
  bool next_case(std::int64_t total);

  // A number from `low` to `high`.
  std::int64_t number(std::string_view what, std::int64_t low = 0, std::int64_t high = Scanner::huge);
  int side(std::string_view what);
  Written written(const Role& role);
  // In 1-based numbers, which may be off the board.
  [[nodiscard]] Point point_of(const Written& point) const;
  Point on_board(const Written& point, const Role& role);

  // Each of these fills in the current case.
  void set_size(Size size);
  void size();
  void square_size();
  void start();
  void goal();
  void add_obstacle(const Written& point);
  // Their number and then one on each line. `short_of_one` may rescue a last obstacle that lacks its column.
  void obstacles(bool (*short_of_one)(Reader& in, const Written& row) = nullptr);
  // For a start or goal that a grid marks, and must mark once.
  void mark(Point& slot, Point p, const Role& role, std::size_t offset);
  void require_marks(std::string_view start_mark, std::string_view goal_mark);

  void warn(std::string_view key, std::initializer_list<Fact> facts, std::size_t offset);
  void stop(std::string_view key, std::initializer_list<Fact> facts, std::size_t offset);
  // Stops at the next token, or at the end, for not being `what`.
  void expected(std::string_view what);
  // An error, but reading goes on, so that detection can still tell whose limit it is.
  void past_limit(Problem limit, std::size_t offset);
  // Keeps detection from choosing this format, for a text that reads but is far more likely something else.
  void set_unlikely() { unlikely_ = true; }
  // The numbers from this offset to the last one taken, for a message.
  [[nodiscard]] std::string quote_from(std::size_t offset) const;

 private:
  Reader(const Format& format, const std::string& text, std::size_t begin);
  Problem placed(Problem problem, std::size_t offset);
  void finish();

  std::string_view text_;
  Scanner scanner_;
  Places places_;
  Input input_;
  int base_;
  std::optional<Problem> error_;
  bool stopped_ = false;
  bool counts_cases_ = false;
  bool unlikely_ = false;
  std::int64_t area_ = 0;
  std::int64_t warnings_left_out_ = 0;
};

}  // namespace tiaoma::judge
