import { readdirSync, readFileSync } from 'node:fs';

const docs = readdirSync('docs').filter((name) => name.endsWith('.md'));
export const PAGES = ['README.md', 'README.zh-CN.md', ...docs.map((name) => `docs/${name}`)];

export function blocksIn(page, language) {
  const fenced = new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms');
  return [...readFileSync(page, 'utf8').matchAll(fenced)].map(([, code]) => code);
}

export function pagesWith(language) {
  return PAGES.filter((page) => blocksIn(page, language).length > 0);
}
