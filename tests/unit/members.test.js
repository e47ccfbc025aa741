// Which members the tag's build renames.
import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { minifyFurther } from '../../scripts/build/bundle.mjs';
import { shortMembers } from '../../scripts/build/members.mjs';
import { packed } from '../../scripts/build/packing.mjs';

const KEPT = {
  'a plain object': ['willReadOften', 'use({ willReadOften: true })'],
  'a string': ['isQuoted', "use('first isQuoted')"],
  'a template': ['isInMarkup', `use(html\`<p .isInMarkup=\${use}>\`)`],
  'packed data': ['inWasm', `use(${packed(Buffer.concat([randomBytes(5000), Buffer.from('isinWasm')]))})`],
  'a public type': ['winners', ''],
  'the DOM': ['scrollIntoView', ''],
  'a result of the browser': ['instance', ''],
  'a custom element': ['formResetCallback', ''],
};

test.each(Object.entries(KEPT))('a member keeps a name that is also in %s', async (_, [name, code]) => {
  const program = `use(class { ${name}() { this.ownField = this.ownMethod(); } ownMethod() {} }); ${code}`;
  const short = await minifyFurther(program, false, await shortMembers(program));
  expect(short).toContain(`class{${name}(){`);
  expect(short).not.toMatch(/ownField|ownMethod/);
});
