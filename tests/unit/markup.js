// Reads a lit-html template as a tree, so that a panel's words and buttons can be tested with no DOM.
const VOID_TAGS = new Set(['input', 'br']);
const TOKEN = /<(\/?)([a-z][a-z\d]*)([^>]*)>|§(\d+)§|([^<§]+)/g;
const ATTRIBUTE = /([@.?]?[\w-]+)=(?:"([^"]*)"|§(\d+)§)/g;

function attributesOf(text, values) {
  const pairs = [...text.matchAll(ATTRIBUTE)].map(([, name, quoted, index]) => [
    name,
    quoted?.replace(/§(\d+)§/g, (_, i) => values[i]) ?? values[index],
  ]);
  return Object.fromEntries(pairs);
}

/** Each node is a text, or has a `tag`, `attributes` and `children`. `resolve` says what a directive stands for. */
export function nodesOf(value, resolve = () => null) {
  if (Array.isArray(value)) return value.flatMap((one) => nodesOf(one, resolve));
  if (value == null || typeof value === 'symbol') return [];
  if (value._$litDirective$) return nodesOf(resolve(value), resolve);
  if (!value.strings) return [`${value}`];
  const source = value.strings.reduce((all, part, i) => `${all}§${i - 1}§${part}`);
  const open = [{ children: [] }];
  for (const [, isEnd, tag, attributes, index, text] of source.matchAll(TOKEN)) {
    const { children } = open.at(-1);
    if (isEnd) open.pop();
    else if (tag) {
      children.push({ tag, attributes: attributesOf(attributes, value.values), children: [] });
      if (!VOID_TAGS.has(tag) && !attributes.endsWith('/')) open.push(children.at(-1));
    } else children.push(...nodesOf(text ?? value.values[index], resolve));
  }
  return open[0].children;
}

const descendants = ({ children = [] }) => children.flatMap((node) => [node, ...descendants(node)]);
const rawText = (node) => (node.tag ? node.children.map(rawText).join('') : node);

function matches({ tag, attributes }, step) {
  if (step.startsWith('.')) return attributes?.class?.split(' ').includes(step.slice(1));
  return step.startsWith('[') ? attributes?.[step.slice(1, -1)] === true : tag === step;
}

export function textOf(node) {
  return rawText(node).replace(/\s+/g, ' ').trim();
}

/** The selector is a list of `tag`, `.class` and `[attribute]` for one that is true, each inside the one before. */
export function select(nodes, selector) {
  const inside = (parents, step) => parents.flatMap(descendants).filter((node) => matches(node, step));
  return selector.split(' ').reduce(inside, [{ children: nodes }]);
}
