#include "notation/normalise.hpp"

#include <algorithm>
#include <cstdint>
#include <cstring>

#include "notation/encoding.hpp"

namespace tiaoma {
namespace {

constexpr char32_t unknown = 0xFFFD;
constexpr char32_t byte_order_mark = 0xFEFF;
constexpr char32_t full_width = 0xFEE0;  // from an ASCII character to its full-width form

bool is_space(char32_t c) {
  return c == '\t' || c == '\v' || c == '\f' || c == 0xA0 || (c >= 0x2000 && c <= 0x200F) || c == 0x202F ||
         c == 0x205F || c == 0x2060 || c == 0x3000 || c == byte_order_mark;
}

char32_t plain_form(char32_t c) {
  if (is_space(c)) return ' ';
  if (c == '\r' || c == '\n' || c == 0x85 || c == 0x2028 || c == 0x2029) return '\n';
  if (c >= 0xFF01 && c <= 0xFF5E) return c - full_width;
  if (c == U'、') return ',';
  if (c == U'−' || c == U'–') return '-';
  // Control characters must not reach a terminal through an error that quotes them.
  if (c < ' ' || (c >= 0x7F && c < 0xA0) || (c >= 0xD800 && c < 0xE000)) return unknown;
  return c == malformed_utf8 ? unknown : c;
}

void append_utf8(std::string& text, char32_t c) {
  const int tail = c < 0x80 ? 0 : (c < 0x800 ? 1 : (c < 0x10000 ? 2 : 3));
  text += static_cast<char>((tail == 0 ? 0 : 0xFF80 >> tail) | c >> (6 * tail));
  for (int i = tail - 1; i >= 0; --i) text += static_cast<char>(0x80 | (c >> (6 * i) & 0x3F));
}

// Whether it is all printable ASCII and line feeds. Eight bytes are tested at once: adding to a byte below
// 0x80 carries into its top bit if it is large enough.
bool is_plain(std::string_view bytes) {
  constexpr std::uint64_t ones = 0x0101010101010101;
  std::uint64_t odd = 0;
  const auto test = [&](std::uint64_t eight) {
    const std::uint64_t is_control = ~(eight + (0x80 - ' ') * ones);
    const std::uint64_t is_not_line_feed = (eight ^ '\n' * ones) + 0x7F * ones;
    odd |= eight | (eight + ones) | (is_control & is_not_line_feed);
  };
  std::uint64_t eight = ' ' * ones;
  const std::size_t head = bytes.size() % sizeof eight;
  if (head > 0) std::memcpy(&eight, bytes.data(), head);
  test(eight);
  for (std::size_t at = head; at < bytes.size(); at += sizeof eight) {
    std::memcpy(&eight, bytes.data() + at, sizeof eight);
    test(eight);
  }
  return (odd & 0x80 * ones) == 0;
}

char32_t printed_form(char32_t c) {
  const char32_t plain = plain_form(c);
  return plain > ' ' && plain < 0x7F ? c : plain;
}

char32_t prose_form(char32_t c) {
  const char32_t plain = plain_form(c);
  return c < ' ' || c == byte_order_mark || plain == '\n' || plain == unknown ? plain : c;
}

// The usual file from Windows, or with tabs, which can be tidied in place.
bool is_ascii(std::string_view bytes) {
  std::uint8_t odd = 0;
  for (const char c : bytes) {
    odd |= static_cast<std::uint8_t>(static_cast<std::uint8_t>(c - ' ') > 94 &&
                                     static_cast<std::uint8_t>(c - '\t') > 4);
  }
  return odd == 0;
}

void tidy_ascii(std::string& text) {
  char* out = text.data();
  char previous = 0;
  for (const char c : text) {
    *out = c == '\r' || c == '\n' ? '\n' : std::max(c, ' ');
    out += c == '\n' && previous == '\r' ? 0 : 1;
    previous = c;
  }
  text.resize(out - text.data());
}

std::string map_characters(std::string_view rest, char32_t (*form)(char32_t)) {
  constexpr char32_t ctrl_z = 0x1A;
  std::string text;
  text.reserve(rest.size());
  std::size_t end = std::string::npos;  // where a Ctrl-Z stands that only white space has followed
  for (char32_t previous = 0; !rest.empty();) {
    const char32_t c = take_utf8(rest);
    const char32_t plain = form(c);
    if (c == ctrl_z && end == std::string::npos) end = text.size();
    if (c != ctrl_z && plain > ' ') end = std::string::npos;
    const bool silent = (c == '\n' && previous == '\r') || (c == byte_order_mark && text.empty());
    if (!silent) append_utf8(text, plain);
    previous = c;
  }
  if (end != std::string::npos) text.resize(end);
  return text;
}

std::string normalise(std::string text, char32_t (*form)(char32_t)) {
  if (is_plain(text)) return text;
  if (!is_ascii(text)) return map_characters(text, form);
  tidy_ascii(text);
  return text;
}

}  // namespace

std::string normalise_text(std::string text) {
  return normalise(std::move(text), plain_form);
}

std::string normalise_table(std::string_view text) {
  return map_characters(text, [](char32_t c) { return c == '\t' ? c : plain_form(c); });
}

std::string normalise_output(std::string text) {
  return normalise(std::move(text), printed_form);
}

std::string normalise_prose(std::string text) {
  return normalise(std::move(text), prose_form);
}

}  // namespace tiaoma
