// libsprite/element: defines <sprite-character>, a mascot for any web page.

import { SpriteCharacter } from './element/sprite-character.js';

export { SpriteCharacter };
export type { SpriteCharacterEventMap } from './element/sprite-character.js';

declare global {
  interface HTMLElementTagNameMap {
    'sprite-character': SpriteCharacter;
  }
}

if (globalThis.customElements && !customElements.get('sprite-character')) customElements.define('sprite-character', SpriteCharacter);
