#include "notation/point_text.hpp"

namespace tiaoma {
namespace {

constexpr std::string_view between_points = " \n,;()[]";

Result<Point> take_point(Cursor& text) {
  const Cursor start = text;
  const auto row = text.take_number();
  text.skip(" ,");
  const auto col = text.take_number();
  if (!row || !col || (!text.at_end() && !between_points.contains(text.peek()))) {
    return fail("bad-point.text", {start.quote()}, start.place());
  }
  text.skip(between_points);
  return Point{*row, *col};
}

}  // namespace

Result<std::vector<Point>> parse_points(Cursor text) {
  std::vector<Point> points;
  text.skip(between_points);
  while (!text.at_end()) {
    auto point = take_point(text);
    if (!point) return pass_on(point);
    points.push_back(*point);
  }
  return points;
}

Result<Point> parse_point(Cursor text) {
  auto points = parse_points(text);
  if (!points) return pass_on(points);
  if (points->size() != 1) return fail("bad-point.one", {points->size()}, text.place());
  return points->front();
}

std::string format_points(std::span<const Point> points) {
  std::string text;
  for (const Point point : points) {
    if (!text.empty()) text += ' ';
    text += Fact(point).text();
  }
  return text;
}

Result<Size> parse_size(Cursor text) {
  text.skip(" \n");
  const Cursor start = text;
  const auto rows = text.take_number();
  text.skip(" \n");
  if (rows && text.at_end()) return Size{*rows, *rows};
  if (!text.take_word("×")) text.skip("xX*,");
  text.skip();
  const auto cols = text.take_number();
  text.skip(" \n");
  if (!rows || !cols || !text.at_end()) return fail("bad-size.text", {start.quote()}, start.place());
  return Size{*rows, *cols};
}

}  // namespace tiaoma
