#include "judge/judged.hpp"
#include "judge/rivals.hpp"
#include "judge/testgen/testgen.hpp"
#include "judge/writer.hpp"

using namespace tiaoma;
using namespace tiaoma::test;

namespace {

// The format, and then each warning with its facts.
std::string detected(std::string_view text) {
  const judge::Input input = read("", text).value();
  judge::Answers answers(input);
  REQUIRE(answers.finish());
  std::string words(input.format->name);
  for (const Problem& warning : judge::warnings_for(answers)) {
    words.append("; ").append(warning.key);
    for (const std::string& fact : warning.facts) words.append("|").append(fact);
  }
  return words;
}

// The error and its place, and the format that it names, if any.
std::string refused(std::string_view text) {
  const auto input = read("", text);
  std::string words = outcome_of(input);
  for (const std::string& fact : input.error().facts) {
    if (judge::format_named(fact)) words.append(" ").append(fact);
  }
  return words;
}

}  // namespace

TEST_CASE("detection asks rather than guesses") {
  CHECK(read("", "3 3 1 1").error().facts[0] == "race, knight-table, knight-pair, river-pawn");
  CHECK(refused("2\n9 10\n1") == "ambiguous-format.layout");
  CHECK(refused("12\n16\n18\n30") == "ambiguous-format.layout race");
  CHECK(refused("7 6\n6 0 1") == "ambiguous-format.layout death-knight");
  CHECK(refused("6") == "bad-input.lone-number 1:1 knight-corner");
  CHECK(refused("Input:\n99999") == "bad-input.lone-number 2:1 knight-corner");
}

TEST_CASE("another format that fits is named only if it answers differently") {
  CHECK(detected("3 3\n1 1") == "race; also-fits|knight-pair|4|race|1, 0");
  CHECK(
      detected("1\n8\n8 1\n7 2").starts_with("knight-moves; also-fits|knight-steps|4|knight-moves|2; board"));
  CHECK(detected("1\n8\n4 4\n5 6") == "knight-moves");
  CHECK(detected("12 16\n18 10") == "race");
  CHECK(detected("20 20 0 7") == "river-pawn");
  CHECK(read("race", "3 3\n1 1")->rivals.empty());
}

TEST_CASE("a late difference between two formats is found, and quoted") {
  std::string text = "3001\n";
  for (int i = 0; i < 3000; ++i) text += "30\n4 4\n5 6\n";
  CHECK(detected(text + "5\n1 1\n2 2\n") == "knight-moves; also-fits|knight-steps|… 4|knight-moves|… 2");
}

TEST_CASE("one line may be a longer input cut short") {
  CHECK(detected("1 8 8 1 1 5 5") == "horse-route; maybe-cut-short|horse|horse-route");
  CHECK(detected("1 8\n8 1\n1\n5 5") == "horse-route");
  CHECK(detected("2 9 10 1 1 2 3 0 4 4 1 1 2 3 0") == "horse");
}

TEST_CASE("an error blames a format only if the input kept its layout") {
  CHECK(refused("2\n9 10\n1 1 2 3\n0\n9 10\n") == "bad-input.ends 5:5 horse");
  CHECK(refused("1\n5 6\n0 0 4 4\n0") == "off-board.judge 3:1 horse");
  CHECK(refused("12 16\n18 0") == "off-board.judge 2:1 race");
  CHECK(refused("12 16\n8 10\n5 5") == "bad-input.left-over 3:1 race");
  CHECK(refused("50 50 0 0") == "off-board.judge 1:7 knight-table");
  CHECK(refused("2 2\nS.\n.G") == "bad-input.found 3:2 maze");
  CHECK(refused("1 9 10 0 0 2 3 0") == "bad-input.no-fit 1:17");
  CHECK(refused("1\n9 10 1 1 2 3\n2\n1 x") == "bad-input.no-fit-here 4:3");
  CHECK(refused("5\nhello") == "bad-input.no-fit-here 2:1");
  CHECK(refused("S..\n..G") == "bad-input.no-fit-here 1:1");
}

TEST_CASE("a generated input is never answered as another problem without a word") {
  for (const judge::Format* format : judge::all_formats()) {
    for (int round = 0; round < 12; ++round) {
      const std::string text = judge::Writer::write(judge::stress_input(*format, 5, round));
      CAPTURE(text);
      if (read("", text) && judged("", text) != judged(format->name, text))
        REQUIRE(detected(text).contains(std::string("also-fits|").append(format->name)));
    }
  }
}
