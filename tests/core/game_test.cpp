#include "analysis/game.hpp"

#include "support.hpp"

using namespace tiaoma;

namespace {

constexpr Point flag{1, 1};
constexpr Point away{5, 5};

Standing standing_among(const std::vector<Player>& players) {
  return standing_of(players, flag);
}

}  // namespace

TEST_CASE("players take turns in their order") {
  CHECK(standing_among({{away, 0}, {away, 0}, {away, 0}}).mover == 0);
  CHECK(standing_among({{away, 1}, {away, 0}, {away, 0}}).mover == 1);
  CHECK(standing_among({{away, 1}, {away, 1}, {away, 0}}).mover == 2);
  CHECK(standing_among({{away, 1}, {away, 1}, {away, 1}}).mover == 0);
}

TEST_CASE("after an arrival the round is played out, and may end in a tie") {
  const Standing last_turn = standing_among({{flag, 3}, {away, 2}});
  CHECK(last_turn.mover == 1);
  CHECK(last_turn.winners == std::vector{0});
  CHECK_FALSE(standing_among({{flag, 3}, {away, 3}}).mover);
  CHECK_FALSE(standing_among({{away, 3}, {flag, 3}}).mover);
  CHECK(standing_among({{flag, 3}, {flag, 3}}).winners == std::vector{0, 1});
  CHECK_FALSE(standing_among({{away, 0}, {flag, 0}}).mover);
}

TEST_CASE("a stranded player is skipped, unless it plays alone") {
  CHECK(standing_among({{away, 1, true}, {away, 4}}).mover == 1);
  CHECK_FALSE(standing_among({{away, 1, true}, {away, 1, true}}).mover);
  CHECK(standing_among({{away, 1, true}}).mover == 0);
}
