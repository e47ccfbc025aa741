#include "notation/decode.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "model/limits.hpp"

namespace tiaoma {
namespace {

constexpr char32_t unknown = 0xFFFD;
constexpr char32_t malformed = 0x110000;
constexpr char32_t byte_order_mark = 0xFEFF;
constexpr char32_t full_width = 0xFEE0;  // from an ASCII character to its full-width form

// Each of these removes one character from the front of `rest`, which must not be empty.
using Take = char32_t (*)(std::string_view& rest);

char32_t take_byte(std::string_view& rest) {
  if (rest.empty()) return 0;
  const auto byte = static_cast<std::uint8_t>(rest.front());
  rest.remove_prefix(1);
  return byte;
}

char32_t take_utf8(std::string_view& rest) {
  const char32_t lead = take_byte(rest);
  if (lead < 0x80) return lead;
  if (lead < 0xC2 || lead > 0xF4) return malformed;
  const int tail = lead < 0xE0 ? 1 : (lead < 0xF0 ? 2 : 3);
  char32_t value = lead & (0x3F >> tail);
  for (int i = 0; i < tail; ++i) {
    const char32_t byte = take_byte(rest);
    if ((byte & 0xC0) != 0x80) return malformed;
    value = value << 6 | (byte & 0x3F);
  }
  return value < malformed ? value : malformed;
}

template <bool big_endian>
char32_t take_utf16(std::string_view& rest) {
  const char32_t first = take_byte(rest);
  const char32_t second = take_byte(rest);
  const char32_t unit = big_endian ? first << 8 | second : second << 8 | first;
  // No notation uses a character that needs two units, so its value is not worked out.
  if (unit >= 0xD800 && unit < 0xDC00) rest.remove_prefix(rest.size() < 2 ? rest.size() : 2);
  return unit;
}

// Knows only the characters that a notation can use: full-width ASCII, some marks, and those of headings.
char32_t take_gbk(std::string_view& rest) {
  static constexpr std::u16string_view codes =
      u"\xA1A1\xA1A2\xA1A3\xA1A4\xA1AD\xA1C1\xCAE4\xC8EB\xB3F6\xD1F9\xC0FD\xDD94\x98D3";
  static constexpr std::u32string_view characters = U" 、。·…×输入出样例輸樣";
  const char32_t lead = take_byte(rest);
  if (lead < 0x80) return lead;
  // A lone high byte is Latin-1, which is how a no-break space gets into a Western file.
  if (rest.empty() || static_cast<std::uint8_t>(rest.front()) < 0x40) return lead;
  const char32_t trail = take_byte(rest);
  if (lead == 0xA0 && trail == 0xA0) return ' ';
  if (lead == 0xA3 && trail > 0xA0) return trail - 0x80 + full_width;
  const std::size_t known = codes.find(static_cast<char16_t>(lead << 8 | trail));
  return known == std::u16string_view::npos ? unknown : characters[known];
}

bool is_utf8(std::string_view rest) {
  while (!rest.empty()) {
    if (take_utf8(rest) == malformed) return false;
  }
  return true;
}

Take choose_encoding(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return take_utf16<false>;
  if (bytes.starts_with("\xFE\xFF")) return take_utf16<true>;
  // UTF-16 without its mark: every ASCII character has a zero byte, on the same side each time.
  const std::string_view head = bytes.substr(0, 128);
  std::array<std::size_t, 2> zeros{};
  for (std::size_t i = 0; i < head.size(); ++i) zeros[i % 2] += head[i] == '\0' ? 1 : 0;
  if (zeros[1] > head.size() / 8 + 2 * zeros[0]) return take_utf16<false>;
  if (zeros[0] > head.size() / 8 + 2 * zeros[1]) return take_utf16<true>;
  return is_utf8(bytes) ? take_utf8 : take_gbk;
}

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
  return c;
}

void append_utf8(std::string& text, char32_t c) {
  const int tail = c < 0x80 ? 0 : (c < 0x800 ? 1 : (c < 0x10000 ? 2 : 3));
  text += static_cast<char>((tail == 0 ? 0 : 0xFF80 >> tail) | c >> (6 * tail));
  for (int i = tail - 1; i >= 0; --i) text += static_cast<char>(0x80 | (c >> (6 * i) & 0x3F));
}

// No early exit, so that the compiler can test many bytes at once.
bool is_plain(std::string_view bytes) {
  std::uint8_t odd = 0;
  for (const char c : bytes)
    odd |= static_cast<std::uint8_t>(static_cast<std::uint8_t>(c - ' ') > 94 && c != '\n');
  return odd == 0;
}

char32_t printed_form(char32_t c) {
  const char32_t plain = plain_form(c);
  const bool mark = plain > ' ' && plain < 0x7F && (plain < '0' || plain > '9');
  return mark ? c : plain;
}

// The usual file from Windows, or with tabs, which needs no decoding either.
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

std::string transcode(std::string_view rest, char32_t (*form)(char32_t) = plain_form) {
  constexpr char32_t ctrl_z = 0x1A;
  const Take take = choose_encoding(rest);
  std::string text;
  text.reserve(rest.size());
  std::size_t end = std::string::npos;  // where a Ctrl-Z stands that only white space has followed
  for (char32_t previous = 0; !rest.empty();) {
    const char32_t c = take(rest);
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

}  // namespace

Result<> check_text_size(std::size_t bytes) {
  if (bytes > limits::text_bytes) return fail("limit.input", {limits::text_mebibytes});
  return {};
}

Result<std::string> decode_text(std::string_view bytes) {
  if (auto checked = check_text_size(bytes.size()); !checked) return pass_on(checked);
  return is_plain(bytes) ? std::string(bytes) : transcode(bytes);
}

Result<> decode_in_place(std::string& bytes) {
  if (auto checked = check_text_size(bytes.size()); !checked) return checked;
  if (is_plain(bytes)) return {};
  if (is_ascii(bytes)) {
    tidy_ascii(bytes);
  } else {
    bytes = transcode(bytes);
  }
  return {};
}

Result<std::string> decode_output(std::string_view bytes) {
  if (auto checked = check_text_size(bytes.size()); !checked) return pass_on(checked);
  return is_plain(bytes) ? std::string(bytes) : transcode(bytes, printed_form);
}

}  // namespace tiaoma
