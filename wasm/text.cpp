#include "text.hpp"

#include "notation/encoding.hpp"
#include "notation/normalise.hpp"
#include "notation/piece_text.hpp"

namespace tiaoma::wasm {
namespace {

val bytes_view(std::string& bytes) {
  return view_of(std::span(reinterpret_cast<std::uint8_t*>(bytes.data()), bytes.size()));
}

Result<std::string> copy_bytes(const val& array) {
  const auto length = array["length"].as<std::size_t>();
  if (auto checked = check_text_size(length); !checked) return pass_on(checked);
  std::string bytes;
  bytes.resize_and_overwrite(length, [&](char*, std::size_t) { return length; });
  bytes_view(bytes).call<void>("set", array);
  return bytes;
}

String decode(std::string bytes, Encoding encoding) {
  bytes.resize(encoding.whole_units(bytes.size()));
  const val decoder = val::global("TextDecoder").new_(js_string(encoding.name));
  return String(decoder.call<val>("decode", bytes_view(bytes)));
}

// A file as it was saved, but for its byte order mark.
Result<String> decode_text(const Uint8Array& file) {
  auto bytes = copy_bytes(file);
  if (!bytes) return pass_on(bytes);
  const Encoding encoding = encoding_of(*bytes);
  return decode(std::move(*bytes), encoding);
}

}  // namespace

Result<> check_text_file(const Uint8Array& file) {
  auto head = copy_bytes(file.call<val>("subarray", 0, binary_head_bytes));
  return head ? check_not_binary(*head) : pass_on(head);
}

Result<std::string> text_of(const Uint8Array& bytes) {
  auto text = copy_bytes(bytes);
  if (!text) return text;
  const Encoding encoding = encoding_of(*text);
  if (!encoding.is_utf8()) *text = decode(std::move(*text), encoding).as<std::string>();
  return text;
}

Result<std::string> normalised_text_of(const Uint8Array& bytes) {
  return text_of(bytes).transform(normalise_text);
}

Result<Piece> piece_of(std::string name) {
  if (auto checked = check_text_size(name.size()); !checked) return pass_on(checked);
  return parse_piece(Cursor(normalise_text(std::move(name))));
}

EMSCRIPTEN_BINDINGS(text) {
  emscripten::function("decodeText(file)", decode_text);
  emscripten::function("checkTextFile(file)", check_text_file);
}

}  // namespace tiaoma::wasm
