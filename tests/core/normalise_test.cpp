#include "notation/normalise.hpp"

#include "support.hpp"

using namespace tiaoma;

TEST_CASE("malformed UTF-8 becomes U+FFFD, and takes nothing after it along") {
  CHECK(normalise_text("1\xE8\n2\xE8\xBE 3\xFF\x80") == "1\uFFFD\n2\uFFFD 3\uFFFD\uFFFD");
  CHECK(normalise_text("\xED\xA0\x80\xF4\x90\x80\x80\xF0\x9F") == "\uFFFD\uFFFD\uFFFD");
}

TEST_CASE("a byte that is not plain is found at any place in a text") {
  for (int byte = 0; byte < 256; ++byte) {
    const std::string alone(1, static_cast<char>(byte));
    const bool is_plain = byte == '\n' || (byte >= ' ' && byte <= '~');
    for (std::size_t at = 0; at < 18; ++at) {
      const std::string text = std::string(19, '~').replace(at, 1, alone);
      REQUIRE((normalise_text(text) == text) == is_plain);
    }
  }
}

TEST_CASE("an output keeps its full-width marks, which an input loses") {
  CHECK(normalise_text("１！\r\n\t") == "1!\n ");
  CHECK(normalise_output("１！\r\n\t") == "１！\n ");
}
