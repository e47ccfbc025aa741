#include "model/problem.hpp"

#include <array>

namespace tiaoma {

std::string decimal(std::int64_t number) {
  std::array<char, 20> buffer{};
  std::size_t first = buffer.size();
  std::uint64_t rest = number < 0 ? 0 - static_cast<std::uint64_t>(number) : number;
  do {
    buffer[--first] = static_cast<char>('0' + rest % 10);
    rest /= 10;
  } while (rest != 0);
  if (number < 0) buffer[--first] = '-';
  return {&buffer[first], buffer.size() - first};
}

std::string Fact::text() const {
  if (kind_ == Kind::number) return decimal(number_);
  if (kind_ == Kind::text) return std::string(text_);
  std::string pair = decimal(point_.row);
  pair += kind_ == Kind::point ? "," : "×";
  pair += decimal(point_.col);
  return pair;
}

Problem problem(std::string_view key, std::initializer_list<Fact> facts, Place place) {
  Problem result{.key = key, .place = place};
  for (const Fact& fact : facts) result.facts.push_back(fact.text());
  return result;
}

std::unexpected<Problem> fail(std::string_view key, std::initializer_list<Fact> facts, Place place) {
  return std::unexpected(problem(key, facts, place));
}

std::unexpected<Problem> fail(const char* key) {
  return fail(key, {});
}

std::unexpected<Problem> fail(const char* key, std::initializer_list<Fact> facts, const Place& place) {
  return fail(std::string_view(key), facts, place);
}

}  // namespace tiaoma
