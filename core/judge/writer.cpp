#include "judge/writer.hpp"

namespace tiaoma::judge {

std::string Writer::write(const Input& input) {
  Writer out(input.format->base());
  input.format->write(input, out);
  return std::move(out.text_);
}

Writer& Writer::word(std::string_view word) {
  if (!text_.empty() && text_.back() != '\n') text_ += ' ';
  text_ += word;
  return *this;
}

Writer& Writer::end_line() {
  text_ += '\n';
  return *this;
}

void Writer::obstacles(const Case& question) {
  number(static_cast<std::int64_t>(question.obstacles.size())).end_line();
  for (const Point p : question.obstacles) point(p).end_line();
}

}  // namespace tiaoma::judge
