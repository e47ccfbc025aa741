// 马的遍历: 洛谷 P1443.
#include "judge/reader.hpp"
#include "judge/writer.hpp"

namespace tiaoma::judge {
namespace {

void read_knight_table(Reader& in) {
  in.begin_case();
  in.size();
  in.start();
}

void write_knight_table(const Input& input, Writer& out) {
  const Case& question = input.cases.front();
  out.size(question.size).point(question.start).end_line();
}

}  // namespace

extern const Format knight_table{
    .name = "knight-table",
    .piece = "knight",
    .question = Question::table,
    .sample = "3 3 1 1\n",
    .mistakes = "swapped-size bounds-wide bounds-narrow missing-move counts-points wrong-word",
    .tests = {.max_side = 400},
    .read = read_knight_table,
    .write = write_knight_table,
};

}  // namespace tiaoma::judge
