#include "cli/files.hpp"

#include <cerrno>
#include <cstdio>
#include <cstring>

#include "cli/sentences.hpp"
#include "model/limits.hpp"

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

}  // namespace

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

}  // namespace tiaoma::cli
