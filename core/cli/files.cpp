#include "cli/files.hpp"

#include <iconv.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>

#include "cli/sentences.hpp"
#include "model/limits.hpp"
#include "notation/encoding.hpp"

namespace tiaoma::cli {
namespace {

std::unexpected<Problem> cannot_read(const std::string& path, int error) {
  std::string cause = std::strerror(error);
  if (error == ENOENT) cause = in_words(problem("file.ENOENT"));
  if (error == EISDIR) cause = in_words(problem("file.EISDIR"));
  if (error == ENOTDIR) cause = in_words(problem("file.ENOTDIR"));
  if (error == EACCES) cause = in_words(problem("file.EACCES"));
  return fail("file.read", {path, cause});
}

// It stops just past the limit, so that an endless stream is refused.
Result<std::string> read_bytes(const std::string& path) {
  std::FILE* file = path == "-" ? stdin : std::fopen(path.c_str(), "rb");
  if (file == nullptr) return cannot_read(path, errno);
  // Room for the largest input costs nothing until it is written to, and spares every copy of growing.
  constexpr std::size_t most = limits::text_bytes + 1;
  std::string bytes;
  bytes.resize_and_overwrite(most, [&](char* room, std::size_t) { return std::fread(room, 1, most, file); });
  const int error = std::ferror(file) != 0 ? errno : 0;
  if (file != stdin) std::fclose(file);
  if (error != 0) return cannot_read(path, error);
  return bytes;
}

// What cannot be decoded becomes U+FFFD, as it does in the TextDecoder of `tiaoma judge`.
std::string decode(iconv_t decoder, std::string& bytes, std::size_t unit) {
  std::string text;
  std::array<char, 4096> chunk;
  char* in = bytes.data();
  for (std::size_t left = bytes.size(); left > 0;) {
    char* out = chunk.data();
    std::size_t room = chunk.size();
    const int error = iconv(decoder, &in, &left, &out, &room) == static_cast<std::size_t>(-1) ? errno : 0;
    text.append(chunk.data(), out);
    if (error == 0 || error == E2BIG) continue;
    text += "\uFFFD";
    in += unit;
    left -= unit;
  }
  return text;
}

}  // namespace

Result<std::string> read_text(const std::string& path) {
  auto bytes = read_bytes(path);
  if (!bytes) return bytes;
  if (auto checked = check_text_size(bytes->size()); !checked) return pass_on(checked);
  const Encoding encoding = encoding_of(*bytes);
  if (encoding.is_utf8()) return bytes;
  bytes->resize(encoding.whole_units(bytes->size()));
  iconv_t decoder = iconv_open("utf-8", std::string(encoding.name).c_str());
  if (reinterpret_cast<std::intptr_t>(decoder) == -1) return cannot_read(path, errno);
  std::string text = decode(decoder, *bytes, encoding.unit);
  iconv_close(decoder);
  return text;
}

}  // namespace tiaoma::cli
