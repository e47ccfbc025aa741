#include "judge/headings.hpp"

#include <algorithm>
#include <string>

#include "notation/cursor.hpp"

namespace tiaoma::judge {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;
// No page puts more lines than this around a sample, and a long text of another kind is refused sooner.
constexpr int most_lines_skipped = 500;
constexpr std::string_view any_digit = "0123456789";

// In each list, bars part the words. Only ASCII is put in lower case, so other alphabets list their capitals.
constexpr std::string_view input_words = "input|输入|輸入|입력|入力|Ввод|ввод|Входн|входн|entrada|eingabe";
constexpr std::string_view output_words =
    "output|输出|輸出|출력|出力|Вывод|вывод|Выходн|выходн|salida|saída|ausgabe";
constexpr std::string_view sample_words = "sample|样例|樣例";
constexpr std::string_view example_words = "example|exemplo|ejemplo|beispiel|例|예제|Пример|пример";
constexpr std::string_view label_words = "test|case|测试|測試|```|~~~";
constexpr std::string_view copy_words = "copy|copied|复制|複製|복사|コピー|Скопировать";
constexpr std::string_view remark_words = "explanation|hint|note|说明|說明|提示|解释|힌트";
constexpr std::string_view section_words = "source|author|constraint|limit|solution";
// These may stand in a heading, but make none.
constexpr std::string_view filler_words =
    "for |the |and "
    "|format|specification|expected|test|case|格式|描述|数据|测试|预期|运行|示|范|範|一|二|三|ые "
    "данные|【|】";
constexpr std::string_view source_words =
    "#include|using namespace|main(|scanf(|printf(|cin >>|cin>>|input(|print(|sys.stdin|\ndef |\nimport |"
    "public class|readln|console.log";

// In lower case. A whole input may be on one line, so only as much as a heading could take.
std::string front_of_line(std::string_view rest) {
  rest = rest.substr(0, 400);
  return in_lower_case(rest.substr(0, rest.find('\n')));
}

std::string_view after_line(std::string_view rest) {
  return rest.substr(std::min(rest.find('\n'), rest.size()));
}

std::string_view without_leading(std::string_view characters, std::string_view text) {
  return text.substr(std::min(text.find_first_not_of(characters), text.size()));
}

// Removes the number from "2. Output". In the middle of a line, "2," and "2)" may well be data.
std::string_view without_number(std::string_view rest, bool starts_line) {
  const bool numbered = rest.size() > 2 && rest[0] >= '1' && rest[0] <= '9' &&
                        (rest[1] == '.' || (starts_line && (rest[1] == ',' || rest[1] == ')')));
  if (!numbered) return rest;
  const std::string_view title = without_leading(" ", rest.substr(2));
  return title.empty() || title.front() == '\n' ? rest : title;
}

bool is_output_heading(std::string_view rest, bool starts_line) {
  const std::string_view title = without_number(rest, starts_line);
  if (title.empty() || is_digit(title.front())) return false;
  const std::string line = front_of_line(title);
  const std::size_t word = find_any(line, output_words);
  // In the middle of a line, a digit before the word is data that must not vanish.
  const bool is_whole_line = starts_line && title.size() == rest.size();
  return word != nowhere && (is_whole_line || word < line.find_first_of(any_digit));
}

// A copy button's label, or a rule across the page.
bool is_decoration(std::string_view line) {
  if (line.find_first_of(any_digit) != nowhere) return false;
  return find_any(line, copy_words) == 0 || (line.size() >= 3 && without_leading("-=_ ", line).empty());
}

// How many bytes of a number, a square or a row of a grid begin here. 0 for any other word.
std::size_t data_word_length(std::string_view rest) {
  const bool is_square = rest.size() > 1 && rest[0] >= 'a' && rest[0] <= 'h' && is_digit(rest[1]);
  const bool is_number = !rest.empty() && is_digit(rest[0]);
  const std::string_view symbols = is_square || is_number ? any_digit : ".#*khst";
  const std::size_t length = std::min(rest.find_first_not_of(symbols, is_square ? 1 : 0), rest.size());
  const bool goes_on = length < rest.size() && (is_letter(rest[length]) || is_digit(rest[length]));
  return goes_on ? 0 : length;
}

struct DataRun {
  int words = 0;
  std::string_view rest;
};

DataRun data_run(std::string_view line) {
  DataRun run{.rest = line};
  // A row of a grid never comes first.
  if (line.substr(0, 2).find_first_of(any_digit) == nowhere) return run;
  while (const std::size_t length = data_word_length(run.rest)) {
    run = {run.words + 1, without_leading(" ,()`", run.rest.substr(length))};
  }
  return run;
}

// Where the word that makes this line an input heading stands. "Sample Output" is not one, but
// "输入输出样例" is.
std::size_t find_heading_word(std::string_view line) {
  if (const std::size_t input = find_any(line, input_words); input != nowhere) return input;
  std::size_t word = find_any(line, sample_words);
  // These words are too common to outweigh data before them.
  if (word == nowhere && data_run(line).words < 2)
    word = std::min({find_any(line, example_words), find_any(line, label_words), find_any(line, copy_words)});
  if (word == nowhere) return nowhere;
  const std::size_t output = find_any(line.substr(0, line.find(':', word)), output_words);
  const std::size_t digit = line.find_first_of(any_digit, word);
  const bool data_between = digit < output && data_run(line.substr(digit)).words >= 2;
  return output == nowhere || data_between ? word : nowhere;
}

// Where data begins on a heading's own line. One number alone is the heading's, if more lines follow.
std::size_t find_data(std::string_view line, std::size_t word, bool is_last_line) {
  for (std::size_t at = word + 1; at < line.size() && line[at - 1] != ':'; ++at) {
    if (is_letter(line[at - 1]) || is_digit(line[at - 1]) || line[at - 1] == '#') continue;
    const DataRun run = data_run(line.substr(at));
    const bool is_enough = run.words >= (is_last_line ? 1 : 2) && line[at] != '.';
    if (is_enough && (run.rest.empty() || is_output_heading(run.rest, false))) return at;
  }
  return nowhere;
}

// Extends the preamble over the heading that begins at `first`. Returns whether its data has been reached.
bool take_heading(std::string_view text, std::size_t first, std::size_t word, Preamble& preamble) {
  const std::string line = front_of_line(text.substr(first));
  const std::string_view later = after_line(text.substr(first));
  const std::size_t data = find_data(line, word, without_leading(" \n", later).empty());
  const std::size_t colon = line.find(':');
  if (data < colon) {
    preamble.length = first + data;
    preamble.may_be_numbered =
        is_digit(line[data]) && line[data + 1] == ' ' && find_any(line.substr(0, data), "】|]") == nowhere;
    return true;
  }
  const std::string_view rest =
      colon == nowhere ? later : without_leading("*", text.substr(first + colon + 1));
  preamble.length = text.size() - rest.size();
  preamble.has_both_headings |= colon == nowhere && find_any(line, output_words) != nowhere;
  return false;
}

bool take_heading_word(std::string_view& rest, Heading& heading) {
  using enum Heading::Kind;
  if (take_any(rest, input_words)) {
    // "Output for sample input" is still the output's.
    if (heading.kind < input) heading.kind = input;
  } else if (take_any(rest, output_words)) {
    heading.kind = std::max(heading.kind, heading.kind == input ? both : output);
  } else if (take_any(rest, sample_words) || take_any(rest, example_words)) {
    heading.names_sample = true;
  } else if (take_any(rest, remark_words) || take_any(rest, section_words)) {
    heading.kind = other;
  } else {
    return take_any(rest, copy_words) || take_any(rest, filler_words);
  }
  return true;
}

// Passes over a plural's s, a heading's number, its marks and a note such as "(file maze.in)".
std::string_view without_label(std::string_view rest) {
  if (rest.starts_with('s') && (rest.size() == 1 || !is_letter(rest[1]))) rest.remove_prefix(1);
  rest = without_leading(" #*=[]<>", rest);
  if (rest.starts_with("(file")) return rest.substr(std::min(rest.find(')'), rest.size() - 1) + 1);
  return without_leading(" *=[]<>", without_leading(any_digit, rest));
}

}  // namespace

std::size_t find_any(std::string_view line, std::string_view words) {
  std::size_t first = nowhere;
  for (; !words.empty(); words = without_leading("|", words)) {
    const std::string_view word = words.substr(0, words.find('|'));
    first = std::min(first, line.find(word));
    words.remove_prefix(word.size());
  }
  return first;
}

bool take_any(std::string_view& rest, std::string_view words) {
  while (!words.empty()) {
    const std::string_view word = take_until(words, '|');
    if (!rest.starts_with(word)) continue;
    rest.remove_prefix(word.size());
    return true;
  }
  return false;
}

Heading heading_of(std::string_view line) {
  constexpr std::size_t longest = 80;
  const std::string front = front_of_line(line.substr(0, longest));
  Heading heading;
  std::string_view rest = without_number(without_leading(" #*=[<-", front), true);
  while (take_heading_word(rest, heading)) {
    heading.length = front.size() - rest.size();
    rest = without_label(rest);
  }
  const bool has_colon = rest.starts_with(':');
  if (has_colon) {
    rest = without_leading("* ", rest.substr(1));
    take_any(rest, copy_words);
    heading.length = front.size() - rest.size();
  }
  heading.is_whole_line = rest.empty() && line.size() <= longest;
  if (heading.kind == Heading::Kind::none && heading.names_sample) heading.kind = Heading::Kind::other;
  // A sentence may begin with "Output", but hardly with "Sample output".
  const bool may_lead_data = heading.names_sample && heading.kind != Heading::Kind::other;
  return heading.is_whole_line || has_colon || may_lead_data ? heading : Heading{};
}

bool is_copy_label(std::string_view line) {
  const std::string front = front_of_line(line);
  std::string_view rest = front;
  return take_any(rest, copy_words) && rest.empty();
}

// Every input begins with a number or a square, so a line with no digit is a heading in any language.
// A problem's statement describes the output before it gives the sample, so that part is passed over too.
Preamble preamble_of(std::string_view text) {
  Preamble preamble;
  bool in_output = false;
  std::string_view rest = text;
  for (int lines = 0; lines < most_lines_skipped; ++lines) {
    rest = without_leading(" \n", rest);
    if (rest.empty()) break;
    const std::size_t first = text.size() - rest.size();
    const std::string line = front_of_line(rest);
    const std::size_t word = find_heading_word(line);
    if (word != nowhere && !(in_output && (is_fence(line) || is_decoration(line)))) {
      if (take_heading(text, first, word, preamble)) break;
      in_output = false;
      rest = text.substr(preamble.length);
      continue;
    }
    in_output |= is_output_heading(rest, true);
    if (!in_output && rest.substr(0, rest.find('\n')).find_first_of(any_digit) != nowhere) {
      preamble.length = first;
      break;
    }
    rest = after_line(rest);
  }
  return preamble;
}

std::size_t next_input_heading(std::string_view text, std::size_t from) {
  std::string_view rest = text.substr(from);
  do {
    rest = without_leading(" \n", after_line(rest));
  } while (!rest.empty() && find_heading_word(front_of_line(rest)) == nowhere);
  return text.size() - rest.size();
}

bool ends_data(std::string_view rest, bool starts_line) {
  for (int lines = 0; !rest.empty(); ++lines, starts_line = true) {
    if (is_fence(rest) || is_output_heading(rest, starts_line)) return true;
    if (is_digit(rest.front())) return false;
    const std::string line = front_of_line(rest);
    if (starts_line && find_any(without_leading("#* ", line), remark_words) == 0) return true;
    if (!is_decoration(line) || lines == most_lines_skipped) return false;
    rest = without_leading(" \n", after_line(rest));
  }
  return true;
}

bool looks_like_source_code(std::string_view text) {
  constexpr std::size_t enough = 20'000;
  return find_any(std::string("\n").append(text.substr(0, enough)), source_words) != nowhere;
}

}  // namespace tiaoma::judge
