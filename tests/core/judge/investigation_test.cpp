#include "judge/mistakes/investigation.hpp"

#include <functional>

#include "judge/judged.hpp"
#include "judge/mistakes/replay.hpp"
#include "judge/student.hpp"

using namespace tiaoma;
using namespace tiaoma::test;

namespace {

// What a program prints for one case, given the right answer.
using Answerer = std::function<std::string(const judge::Input&, std::size_t index, const std::string& right)>;

std::string output_of(const judge::Input& input, const Answerer& program) {
  const judge::MistakeVariant none;
  judge::Replay right(input, none);
  std::string output;
  for (std::size_t index = 0; index < input.cases.size(); ++index)
    output += program(input, index, right.answer(index));
  return output;
}

std::string investigated(std::string_view name, const Answerer& answerer, int samples = 40,
                         int experiments = 40) {
  const Submission program = [&](const judge::Input& input) { return Run{output_of(input, answerer)}; };
  return test::investigated(name, program, samples, experiments);
}

Answerer making(const judge::MistakeVariant& variant) {
  return [variant](const judge::Input& input, std::size_t index, const std::string&) {
    return judge::Replay(input, variant).answer(index);
  };
}

// Right, except that it prints `wrong` for the cases that `applies` picks.
Answerer wrong_where(std::function<bool(const judge::Case&, const std::string& right)> applies,
                     std::string wrong) {
  return [applies = std::move(applies), wrong = std::move(wrong)](
             const judge::Input& input, std::size_t index, const std::string& right) {
    return applies(input.cases[index], right) ? wrong : right;
  };
}

}  // namespace

TEST_CASE("a right program passes the few inputs of an exchange") {
  CHECK(investigated("horse", making({}), 0, 8) == "passed");
  CHECK(investigated("race", making({}), 0, 8) == "passed");
}

TEST_CASE("eight chosen inputs are enough to tell the horse's mistakes apart") {
  const std::vector<judge::MistakeVariant> variants{
      {.mistake = judge::mistakes::no_leg, .leg = judge::Leg::none},
      {.mistake = judge::mistakes::reversed, .from_goal = true},
      {.mistake = judge::mistakes::floor_leg, .leg = judge::Leg::rounded_down},
      {.mistake = judge::mistakes::lands_on_obstacle, .lands_on_obstacles = true},
      {.mistake = judge::mistakes::stale_obstacles, .keeps_obstacles = true},
      {.mistake = judge::mistakes::swapped_size, .swap = judge::Swap::bounds},
      {.mistake = judge::mistakes::bounds_wide, .before = {1, 1}},
      {.mistake = judge::mistakes::wrong_base, .before = {1, 1}, .after = {-1, -1}},
      {.mistake = judge::mistakes::start_is_goal, .at_goal = judge::AtGoal::round_trip},
  };
  for (const judge::MistakeVariant& variant : variants)
    CHECK(investigated("horse", making(variant), 0, 8) == variant.mistake.id);
}

TEST_CASE("one small failure confirms no mistake") {
  judge::Investigation investigation(*judge::format_named("horse").value(), 1);
  REQUIRE(investigation.add("1\n2 3\n1 1 2 3\n1\n1 2\n", "1\n", judge::Ending::done, false));
  const auto causes = investigation.causes();
  CHECK((causes && causes->findings.empty()));
}

TEST_CASE("a crash message in the output is a crash") {
  for (const char* output : {"Segmentation fault (core dumped)\n", "Traceback (most recent call last):\n"}) {
    judge::Investigation investigation(*judge::format_named("horse").value(), 1);
    const auto trial = investigation.add("1\n1 2\n1 1 1 2\n0\n", output, judge::Ending::done, false);
    CHECK(trial.value()->ending == judge::Ending::crash);
  }
}

TEST_CASE("failures that no mistake gives are described") {
  const auto has_no_route = [](const judge::Case&, const std::string& right) { return right[0] == 'c'; };
  const auto is_tall = [](const judge::Case& one, const std::string&) {
    return one.size.rows > one.size.cols;
  };
  const auto takes_one_move = [](const judge::Case&, const std::string& right) { return right == "1\n"; };
  CHECK(investigated("horse", wrong_where(is_tall, "77\n")) == "clue.tall clue.constant");
  CHECK(investigated("horse", wrong_where(takes_one_move, "3\n")) == "clue.one-move clue.too-large");
  CHECK(investigated("horse", wrong_where(has_no_route, "4\n")) == "clue.no-route clue.invents-route");
  const auto always = [](const judge::Case&, const std::string&) { return true; };
  CHECK(investigated("horse", wrong_where(always, "")) == "clue.silent");
}

TEST_CASE("mistakes that no replay gives are found by experiment") {
  const auto is_large = [](const judge::Case& one, const std::string&) {
    return std::max(one.size.rows, one.size.cols) > 9;
  };
  CHECK(investigated("horse", wrong_where(is_large, "0\n")) == "small-board clue.above-side");
  const Answerer after_another = [](const judge::Input&, std::size_t index, const std::string& right) {
    return index > 0 ? "0\n" : right;
  };
  CHECK(investigated("horse", after_another) == "stale-state");
  const Answerer with_prompts = [](const judge::Input&, std::size_t, const std::string& right) {
    return "Answer: " + right;
  };
  CHECK(investigated("horse", with_prompts) == "extra-output");
  const Answerer with_digits = [](const judge::Input& input, std::size_t index, const std::string& right) {
    return std::to_string(input.cases[index].size.rows) + right;
  };
  CHECK(investigated("cses-1192", with_digits) == "extra-output");
}

TEST_CASE("a crash in a later case is not put down to stale state after an index outside an array") {
  const auto is_blamed_on_state = [](judge::Ending ending) {
    judge::Investigation investigation(*judge::format_named("horse").value(), 1);
    const std::string one = "2 3\n1 1 2 3\n0\n";
    const std::string other = "3 2\n1 1 3 2\n0\n";
    for (const std::string& alone : {one, other})
      REQUIRE(investigation.add("1\n" + alone, "1\n", judge::Ending::done, false));
    for (const std::string& both : {one + other, other + one})
      REQUIRE(investigation.add("2\n" + both, "", ending, false));
    return std::ranges::count(present(investigation.causes()).findings, "stale-state",
                              &judge::Finding::mistake) == 1;
  };
  CHECK(is_blamed_on_state(judge::Ending::crash));
  CHECK_FALSE(is_blamed_on_state(judge::Ending::strayed));
}

TEST_CASE("the smaller of two crashes is shown, whichever of them had a stray index") {
  using judge::Ending;
  for (const auto& [first, second] :
       {std::pair(Ending::strayed, Ending::crash), {Ending::crash, Ending::strayed}}) {
    judge::Investigation investigation(*judge::format_named("horse").value(), 1);
    const std::string smaller = "1\n2 3\n1 1 2 3\n0\n";
    REQUIRE(investigation.add("1\n9 10\n1 1 9 10\n2\n2 2\n5 5\n", "", first, false));
    REQUIRE(investigation.add(smaller, "", second, true));
    CHECK(present(investigation.causes()).input == smaller);
  }
}

TEST_CASE("a program that never finds a route is not said to lack a leap") {
  const Answerer rubbish = [](const judge::Input& input, std::size_t index, const std::string&) {
    return std::to_string(input.cases[index].size.cols) + '\n';
  };
  CHECK(!investigated("boj-2178", rubbish).contains("missing-move"));
}
