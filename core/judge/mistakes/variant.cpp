#include "judge/mistakes/variant.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace tiaoma::judge {
namespace {

void add_swaps(const Format& format, std::vector<MistakeVariant>& all) {
  all.push_back({.mistake = "swapped-size", .swap = Swap::bounds});
  if (format.question == Question::table) all.push_back({.mistake = "swapped-size", .swap = Swap::shape});
  if (format.tests.sizing == Sizing::drawn) all.push_back({.mistake = "swapped-size", .swap = Swap::reading});
}

// One edge, both near or both far edges, both edges of one axis, or all four.
void add_edges(const Format& format, std::string_view mistake, int by, std::vector<MistakeVariant>& all) {
  static constexpr std::array edge_sets{0b0011, 0b1100, 0b0001, 0b0010, 0b0100,
                                        0b1000, 0b0101, 0b1010, 0b1111};
  for (const int edges : edge_sets) {
    const auto moved = [&](int bit) { return (edges >> bit & 1) * by; };
    MistakeVariant variant{.mistake = mistake, .before = {moved(0), moved(1)}, .after = {moved(2), moved(3)}};
    if (format.question == Question::open_steps && variant.after != Point{}) continue;
    all.push_back(variant);
    // With a fixed goal, one search from it is as usual as one from each start. That shows on a lost edge.
    variant.from_goal = true;
    if (format.tests.corner_goal && by < 0) all.push_back(variant);
  }
}

void add_counts(const Format& format, std::vector<MistakeVariant>& all) {
  all.push_back({.mistake = "counts-points", .counts_points = true});
  if (format.question != Question::table) {
    all.push_back({.mistake = "counts-points", .counts_points = true, .knows_zero = true});
  }
  if (format.unreachable == "-1")
    all.push_back({.mistake = "counts-points", .counts_points = true, .unreachable = "0"});
}

void add_pawn_mistakes(std::vector<MistakeVariant>& all) {
  all.push_back({.mistake = "int-overflow", .has_32_bits = true});
  all.push_back({.mistake = "horse-point", .unguarded = 0});
  const auto guarded = std::ssize(guarded_by({}));
  for (int point = 1; point < guarded; ++point)
    all.push_back({.mistake = "missing-attack", .unguarded = point});
  all.push_back({.mistake = "filled-edges", .fills_edges = true});
}

void move_leg(Leg leg, Leap& leap) {
  if (leg == Leg::none) leap.blockers.clear();
  for (Point& blocker : leap.blockers) {
    if (leg == Leg::beside_landing) blocker = leap.offset - blocker;
    if (leg == Leg::rounded_down) blocker = {leap.offset.row >> 1, leap.offset.col >> 1};
  }
}

}  // namespace

std::vector<MistakeVariant> mistake_variants(const Format& format, const Piece& piece) {
  std::vector<MistakeVariant> all;
  all.push_back({.mistake = "no-leg", .leg = Leg::none});
  all.push_back({.mistake = "reversed", .leg = Leg::beside_landing});
  if (format.question != Question::table) all.push_back({.mistake = "reversed", .from_goal = true});
  all.push_back({.mistake = "floor-leg", .leg = Leg::rounded_down});
  all.push_back({.mistake = "lands-on-obstacle", .lands_on_obstacles = true});
  add_swaps(format, all);
  add_edges(format, "bounds-wide", 1, all);
  add_edges(format, "bounds-narrow", -1, all);
  all.push_back({.mistake = "stale-obstacles", .keeps_obstacles = true});
  for (int leap = 0; leap < std::ssize(piece.leaps); ++leap)
    all.push_back({.mistake = "missing-move", .missing_leap = leap});
  all.push_back({.mistake = "no-elephant", .no_elephant = true});
  add_counts(format, all);
  add_pawn_mistakes(all);
  // Any word stands for them all here. A diagnosis puts in the one that the program printed.
  all.push_back({.mistake = "wrong-word", .unreachable = "none"});
  std::erase_if(all,
                [&](const MistakeVariant& variant) { return !format.mistakes.contains(variant.mistake); });
  return all;
}

Piece piece_under(const MistakeVariant& variant, Piece piece) {
  if (variant.missing_leap >= 0 && variant.missing_leap < std::ssize(piece.leaps)) {
    piece.leaps.erase(piece.leaps.begin() + variant.missing_leap);
  }
  if (variant.no_elephant) {
    std::erase_if(piece.leaps,
                  [](const Leap& leap) { return std::abs(leap.offset.row) == std::abs(leap.offset.col); });
  }
  for (Leap& leap : piece.leaps) move_leg(variant.leg, leap);
  return piece;
}

}  // namespace tiaoma::judge
