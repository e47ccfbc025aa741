import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { clashingNames, needsCpp20, repaired } from '../../web/site/check/run/clang/repairs.ts';
import { detectLanguage } from '../../web/state/program.ts';
import { program } from '../programs/mutations.js';

describe('the language of a program', () => {
  test.each([
    ['cpp', program('horse')],
    ['cpp', '#include<bits/stdc++.h>\nmain(){}'],
    ['cpp', '\ufeff#include <stdio.h>\r\nusing namespace std;\r\nint main() {}'],
    ['cpp', '#include <cstdio>\n/* public static void main(String[] a) */\nint main() {}'],
    ['c', program('river-pawn')],
    ['c', '#include <stdio.h>\n// as with std::queue\nint main() {}'],
    ['c', 'main()\n{\n  puts("1");\n}'],
    ['python', program('python')],
    ['python', 'def main():\n    seen = {}\n    print(7 // 2)\nmain()'],
    ['python', '# include the start\nprint(0)'],
    ['other', 'public class Main {\n  public static void main(String[] args) {}\n}'],
    ['other', 'class P { static void Main() {} }'],
    ['other', 'var n: longint;\nbegin\n  readln(n);\nend.\n'],
    ['other', 'package main\nfunc main() {}'],
    ['other', 'fn main() {\n}'],
  ])('is %s (%#)', (language, source) => {
    expect(detectLanguage(source)).toBe(language);
  });

  test('is not changed by how its file was saved', () => {
    const source = readFileSync('docs/examples/race.cpp', 'utf8');
    for (const saved of [source.replaceAll('\n', '\r\n'), source.replaceAll(' ', '\u00a0')])
      expect(detectLanguage(saved)).toBe('cpp');
  });
});

describe('a repair for Clang', () => {
  const error = (text, line = 1) => [{ line, isError: true, text }];

  test("renames the program's own uses of a name, and no others", () => {
    const source = 'int count; // count\nputs("count"); count = std::count(a, b, 1) + s.count(1) + recount;';
    const changed = repaired(source, error("reference to 'count' is ambiguous"));
    expect(changed).toBe(source.replace('int count', 'int count__own').replace('count =', 'count__own ='));
    expect(clashingNames(changed)).toEqual(['count']);
  });

  test('leaves alone what it has no repair for', () => {
    expect(repaired('int a', error("expected ';' at end of declaration"))).toBe('int a');
    expect(needsCpp20(error("expected ';' at end of declaration"))).toBe(false);
    expect(needsCpp20(error("use of undeclared identifier 'ranges'"))).toBe(true);
  });
});
