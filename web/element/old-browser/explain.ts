// Tells the reader of a browser that is too old, in every language. This folder is built as ES5, and uses only
// what Internet Explorer 9 has. esbuild can lower arrow functions that far, but not `const`.
import files from 'messages:./messages';

function sentenceIn(language: string): HTMLElement {
  var paragraph = document.createElement('p');
  paragraph.lang = language;
  paragraph.textContent = files[language]?.tooOld ?? '';
  return paragraph;
}

function fill(place: Element): void {
  place.textContent = '';
  place.setAttribute('role', 'alert');
  Object.keys(files).forEach((language) => {
    place.appendChild(sentenceIn(language));
  });
}

/** Code blocks still read as diagrams, so they stay, and the sentence goes before the first. */
function explainCodeBlocks(): void {
  var block = document.querySelector('pre.tiaoma, .language-tiaoma, code.tiaoma');
  var place = document.createElement('div');
  if (!block || document.getElementById('tiaoma-too-old')) return;
  place.id = 'tiaoma-too-old';
  block.insertAdjacentElement('beforebegin', place);
  fill(place);
}

/** The app has a place for saying that it did not start. In any other page, each board is one. */
function fillAll(): void {
  var app = document.querySelector('[data-tiaoma-release] #no-script');
  Array.prototype.forEach.call(app ? [app] : document.querySelectorAll('tiaoma-board'), fill);
  explainCodeBlocks();
  // Its style would hold it back for a while, in case the app is only slow.
  app?.removeAttribute('id');
}

export function explainOldBrowser(): void {
  if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', fillAll);
  else fillAll();
}
