import { html, type TemplateResult } from 'lit-html';
import { encode } from 'uqr';
import type { Offer } from './offer.ts';
import { copyable, fileInstead } from './parts.ts';

/** Beyond this the modules are finer than a phone's camera can read from a screen. */
const LONGEST = 1500;

export function qrPane(offer: Offer): TemplateResult | undefined {
  const { address, say } = offer;
  if (!address) return undefined;
  if (address.length > LONGEST) return fileInstead(offer, say('tooLongForQr'));
  const { size, data } = encode(address, { border: 4 });
  const path = data
    .flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')))
    .join('');
  // Dark on light in both themes, since many scanners read nothing else.
  return html`<div class="preview">
      <svg class="qr" viewBox="0 0 ${size} ${size}" role="img" aria-label=${say('qr')} shape-rendering="crispEdges">
        <rect width=${size} height=${size} fill="#fff" /><path d=${path} fill="#000" />
      </svg>
    </div>
    ${copyable(offer, address, say('copyLink'))}`;
}
