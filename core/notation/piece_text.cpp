#include "notation/piece_text.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "model/limits.hpp"

namespace tiaoma {
namespace {

struct Named {
  std::string_view name;
  std::string_view compound;
};

constexpr std::array<Named, 7> named{{{"horse", "nN"},
                                      {"knight", "N"},
                                      {"horse-elephant", "nNnA"},
                                      {"elephant", "nA"},
                                      {"camel", "C"},
                                      {"zebra", "Z"},
                                      {"janggi-elephant", "nZ"}}};

// Letter i stands for the i-th of (1,0) (1,1) (2,0) (2,1) (2,2) (3,0) (3,1) (3,2) (3,3).
constexpr std::string_view letters = "WFDNAHCZG";

constexpr int rank_of(const Atom& atom) {
  return atom.longer * (atom.longer + 1) / 2 + atom.shorter - 1;
}

Atom atom_of_rank(int rank) {
  Atom atom{.longer = 1, .shorter = rank};
  while (atom.shorter > atom.longer) atom.shorter -= ++atom.longer;
  return atom;
}

// Keeps `atoms` in rank order without repeats. Of two repeats the unblockable one wins.
void merge(std::vector<Atom>& atoms, Atom atom) {
  if (atom.longer == 1) atom.blockable = false;  // a single step passes no point
  auto place =
      std::ranges::find_if(atoms, [&](const Atom& other) { return rank_of(other) >= rank_of(atom); });
  if (place != atoms.end() && rank_of(*place) == rank_of(atom)) {
    place->blockable = place->blockable && atom.blockable;
  } else {
    atoms.insert(place, atom);
  }
}

Result<Atom> take_pair(Cursor& text) {
  const Cursor start = text;
  std::array<int, 2> sides{};
  for (int i = 0; i < 2; ++i) {
    text.advance();
    text.skip();
    const auto side = text.take_number();
    text.skip();
    if (!side || text.peek() != ",)"[i]) return fail("bad-piece.pair", {}, start.place());
    sides[i] = std::abs(*side);
  }
  text.advance();
  const Atom atom{std::max(sides[0], sides[1]), std::min(sides[0], sides[1])};
  if (atom.longer == 0) return fail("bad-piece.zero", {}, start.place());
  if (atom.longer > limits::leap_length)
    return fail("limit.leap-length", {limits::leap_length}, start.place());
  return atom;
}

Result<Atom> take_letter(Cursor& text, const Cursor& whole) {
  const std::string_view letter = text.character();
  if (text.at_end()) return fail("bad-piece.dangling", {}, text.place());
  if (std::string_view("RBQ").contains(letter)) return fail("bad-piece.rider", {letter}, text.place());
  if (std::string_view("JL").contains(letter)) return fail("bad-piece.disputed", {letter}, text.place());
  const std::size_t rank = letters.find(letter);
  if (rank == std::string_view::npos) return fail("bad-piece.unknown", {whole.quote()}, text.place());
  text.advance();
  return atom_of_rank(static_cast<int>(rank));
}

Result<> take_atom(Cursor& text, const Cursor& whole, std::vector<Atom>& atoms) {
  if (text.take('K')) {
    for (const int rank : {0, 1}) merge(atoms, atom_of_rank(rank));
    return {};
  }
  const bool blockable = text.take('n');
  if (blockable && text.peek() == 'K') return take_atom(text, whole, atoms);
  auto atom = text.peek() == '(' ? take_pair(text) : take_letter(text, whole);
  if (!atom) return pass_on(atom);
  atom->blockable = blockable;
  merge(atoms, *atom);
  return {};
}

Result<std::vector<Atom>> parse_compound(Cursor text) {
  const Cursor whole = text;
  std::vector<Atom> atoms;
  for (; !text.at_end(); text.skip(" \n")) {
    Cursor start = text;
    if (auto taken = take_atom(text, whole, atoms); !taken) return pass_on(taken);
    // Betza notation writes a rider by doubling an atom, or by giving it a range.
    start.take('n');
    const std::string_view atom = start.rest().substr(0, start.rest().size() - text.rest().size());
    if (text.rest().starts_with(atom) || is_digit(text.peek())) {
      return fail("bad-piece.rider", {start.quote()}, start.place());
    }
  }
  if (atoms.empty()) return fail("bad-piece.empty", {}, text.place());
  return atoms;
}

std::string canonical_name(const std::vector<Atom>& atoms) {
  std::string compound;
  for (const Atom& atom : atoms) {
    if (atom.blockable) compound += 'n';
    if (rank_of(atom) < std::ssize(letters)) {
      compound += letters[rank_of(atom)];
      if (compound == "WF") compound = "K";
    } else {
      compound += '(';
      compound += Fact(Point{atom.shorter, atom.longer}).text();
      compound += ')';
    }
  }
  for (const Named& entry : named) {
    if (entry.compound == compound) return std::string(entry.name);
  }
  return compound;
}

Cursor spell_out(Cursor text) {
  for (const Named& entry : named) {
    Cursor ahead = text;
    if (!ahead.take_word(entry.name)) continue;
    ahead.skip(" \n");
    if (ahead.at_end()) return Cursor(entry.compound);
  }
  return text;
}

// `Bishop` is a name that we lack, and not the rider B with something after it.
bool looks_like_a_word(Cursor text) {
  if (text.at_end()) return false;
  text.advance();
  return text.peek() >= 'a' && text.peek() <= 'z' && text.peek() != 'n';
}

}  // namespace

Result<Piece> parse_piece(Cursor text) {
  text.skip(" \n");
  const Cursor compound = spell_out(text);
  if (looks_like_a_word(compound)) return fail("bad-piece.unknown", {text.quote()}, text.place());
  auto atoms = parse_compound(compound);
  if (!atoms) return pass_on(atoms);
  auto piece = make_piece(canonical_name(*atoms), *atoms);
  if (!piece) return pass_on(piece, text.place());
  return piece;
}

Piece piece_named(std::string_view name) {
  return *parse_piece(Cursor(name));
}

}  // namespace tiaoma
