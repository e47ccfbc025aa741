#include "notation/piece_text.hpp"

#include <array>
#include <span>

#include "model/limits.hpp"

namespace tiaoma {
namespace {

struct Named {
  std::string_view name;
  std::string_view compound;
};

// A piece with one of these compounds has the name beside it.
constexpr std::array<Named, 7> named{{{"horse", "nN"},
                                      {"knight", "N"},
                                      {"horse-elephant", "nNnA"},
                                      {"elephant", "nA"},
                                      {"camel", "C"},
                                      {"zebra", "Z"},
                                      {"janggi-elephant", "nZ"}}};

// Read, but never written.
constexpr std::array<Named, 4> aliases{{{"walker", "W"}, {"king", "K"}, {"马", "nN"}, {"象", "nA"}}};

// Letter i stands for the i-th of (1,0) (1,1) (2,0) (2,1) (2,2) (3,0) (3,1) (3,2) (3,3).
constexpr std::string_view atom_letters = "WFDNAHCZG";

constexpr int rank_of(const Atom& atom) {
  return atom.longer * (atom.longer + 1) / 2 + atom.shorter - 1;
}

Atom atom_of_rank(int rank) {
  Atom atom{.longer = 1, .shorter = rank};
  while (atom.shorter > atom.longer) atom.shorter -= ++atom.longer;
  return atom;
}

// Two numbers and the closing bracket. A Chinese keyboard types 【 and 】 for square brackets.
Result<Point> take_offset(Cursor& text, const Cursor& start, bool is_one_way) {
  std::array<int, 2> sides{};
  for (int i = 0; i < 2; ++i) {
    text.skip(" +");
    const auto side = text.take_number();
    text.skip();
    const bool is_closed = i == 1 && is_one_way ? text.take(']') || text.take_word("】") : text.take(",)"[i]);
    if (!side || !is_closed)
      return fail(is_one_way ? "bad-piece.one-way" : "bad-piece.pair", {}, start.place());
    sides[i] = *side;
  }
  const Point offset{sides[0], sides[1]};
  if (offset == Point{}) return fail("bad-piece.zero", {}, start.place());
  if (atom_of(offset).longer > limits::leap_length)
    return fail("limit.leap-length", {limits::leap_length}, start.place());
  return offset;
}

Result<Atom> take_letter(Cursor& text, const Cursor& whole) {
  const std::string_view letter = text.character();
  if (text.at_end()) return fail("bad-piece.dangling", {}, text.place());
  if (std::string_view("RBQ").contains(letter)) return fail("bad-piece.rider", {letter}, text.place());
  if (std::string_view("JL").contains(letter)) return fail("bad-piece.disputed", {letter}, text.place());
  const std::size_t rank = atom_letters.find(letter);
  if (rank == std::string_view::npos) return fail("bad-piece.unknown", {whole.quote()}, text.place());
  text.advance();
  return atom_of_rank(static_cast<int>(rank));
}

Result<Atom> take_atom(Cursor& text, const Cursor& whole) {
  const Cursor start = text;
  if (!text.take('(')) return take_letter(text, whole);
  auto offset = take_offset(text, start, false);
  if (!offset) return pass_on(offset);
  return atom_of(*offset);
}

// Betza notation writes a rider by doubling an atom, or by giving it a range.
bool is_rider(const Cursor& atom, const Cursor& after) {
  const std::string_view written = atom.rest().substr(0, atom.rest().size() - after.rest().size());
  return after.rest().starts_with(written) || is_digit(after.peek());
}

// An atom or a one-way leap, with its `n`.
Result<> take_part(Cursor& text, const Cursor& whole, std::vector<Leap>& leaps) {
  const bool blockable = text.take('n');
  const Cursor start = text;
  if (text.take('[') || text.take_word("【")) {
    auto offset = take_offset(text, start, true);
    if (!offset) return pass_on(offset);
    text.skip(" ,");
    return add_leap(leaps, *offset, blockable);
  }
  const bool is_king = text.take('K');
  auto atom = is_king ? Atom{1, 1} : take_atom(text, whole);
  if (!atom) return pass_on(atom);
  if (is_rider(start, text)) return fail("bad-piece.rider", {start.quote()}, start.place());
  atom->blockable = blockable;
  if (auto added = add_atom(leaps, *atom); !added || !is_king) return added;
  return add_atom(leaps, {1, 0});
}

// The leap's atom if the piece has all of it. It is blockable if any of its leaps is.
std::optional<Atom> whole_atom(const std::vector<Leap>& leaps, Point offset) {
  Atom atom = atom_of(offset);
  int missing = atom.shorter == 0 || atom.shorter == atom.longer ? 4 : 8;
  for (const Leap& leap : leaps) {
    if (rank_of(atom_of(leap.offset)) != rank_of(atom)) continue;
    --missing;
    atom.blockable = atom.blockable || !leap.blockers.empty();
  }
  return missing == 0 ? std::optional(atom) : std::nullopt;
}

void put_pair(std::string& text, bool blockable, Point pair, std::string_view brackets) {
  if (blockable) text += 'n';
  text += brackets[0];
  text += Fact(pair).text();
  text += brackets[1];
}

void put_atom(std::string& text, Atom atom) {
  if (rank_of(atom) >= std::ssize(atom_letters)) {
    put_pair(text, atom.blockable, {atom.shorter, atom.longer}, "()");
    return;
  }
  if (atom.blockable) text += 'n';
  text += atom_letters[rank_of(atom)];
  if (text == "WF") text = "K";
}

std::string compound_of(const std::vector<Leap>& leaps) {
  std::string atoms;
  std::string one_way;
  for (const auto& [offset, blockers] : leaps) {
    const std::optional<Atom> atom = whole_atom(leaps, offset);
    const bool blockable = !blockers.empty();
    // Each atom has one such leap, and these come in the order of their ranks.
    if (atom && offset == Point{atom->longer, atom->shorter}) put_atom(atoms, *atom);
    if (!atom || atom->blockable != blockable) put_pair(one_way, blockable, offset, "[]");
  }
  atoms += one_way;
  return atoms;
}

Cursor spell_out(Cursor text, std::span<const Named> names) {
  for (const Named& entry : names) {
    Cursor ahead = text;
    if (!ahead.take_word(entry.name)) continue;
    ahead.skip(" \n");
    if (ahead.at_end()) return Cursor(entry.compound);
  }
  return text;
}

// `Bishop` is a name that we lack, and not the rider B with something after it.
bool looks_like_a_word(Cursor text) {
  text.advance();
  return text.peek() >= 'a' && text.peek() <= 'z' && text.peek() != 'n';
}

}  // namespace

Piece piece_with(std::vector<Leap> leaps) {
  Piece piece{.name = compound_of(leaps)};
  piece.leaps = std::move(leaps);
  for (const Named& entry : named) {
    if (entry.compound == piece.name) piece.name = entry.name;
  }
  return piece;
}

Result<Piece> parse_piece(Cursor text) {
  text.skip(" \n");
  const Cursor whole = spell_out(spell_out(text, named), aliases);
  if (whole.at_end()) return fail("bad-piece.empty", {}, text.place());
  if (looks_like_a_word(whole)) return fail("bad-piece.unknown", {text.quote()}, text.place());
  std::vector<Leap> leaps;
  for (Cursor rest = whole; !rest.at_end(); rest.skip(" \n")) {
    auto taken = take_part(rest, whole, leaps);
    // No one part is to blame for too many leaps.
    if (!taken) return taken.error().place.line == 0 ? pass_on(taken, text.place()) : pass_on(taken);
  }
  return piece_with(std::move(leaps));
}

Piece piece_named(std::string_view name) {
  return *parse_piece(Cursor(name));
}

}  // namespace tiaoma
