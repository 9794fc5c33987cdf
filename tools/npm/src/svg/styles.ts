// The few properties that decide what a layer is. The file is never put in the page, where its scripts would run and its
// links would be fetched, so the browser computes no style for it.

const PROPERTIES = ['display', 'visibility', 'filter', 'mix-blend-mode'] as const;

export type Property = (typeof PROPERTIES)[number];

interface Rule {
  selector: string;
  weight: number;
  style: CSSStyleDeclaration;
}

const INLINE = 1e9;
const IMPORTANT = 1e10;

function specificityOf(selector: string): number {
  const count = (pattern: RegExp) => selector.match(pattern)?.length ?? 0;
  return 1e6 * count(/#/g) + 1e3 * count(/[.[:]/g) + count(/(^|[\s>+~])[a-z]/gi);
}

export class Styles {
  readonly #rules: Rule[] = [];

  constructor(root: Element) {
    for (const element of root.querySelectorAll('style')) {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync((element.textContent ?? '').replace(/@import[^;]*;/g, ''));
      for (const rule of sheet.cssRules) {
        if (!(rule instanceof CSSStyleRule) || !PROPERTIES.some((property) => rule.style.getPropertyValue(property))) continue;
        // A prefix of a namespace cannot be matched outside its sheet.
        if (/\|(?!=)/.test(rule.selectorText)) continue;
        const selectors = /[(["]/.test(rule.selectorText) ? [rule.selectorText] : rule.selectorText.split(',');
        for (const selector of selectors) this.#rules.push({ selector, weight: specificityOf(selector), style: rule.style });
      }
    }
  }

  /** The element's own value; empty if it has none. */
  value(element: Element, property: Property): string {
    let value = element.getAttribute(property)?.trim() ?? '';
    let best = -1;
    const consider = (style: CSSStyleDeclaration | undefined, weight: number) => {
      const found = style?.getPropertyValue(property);
      const whole = weight + (style?.getPropertyPriority(property) ? IMPORTANT : 0);
      if (found && whole >= best) [value, best] = [found, whole];
    };
    for (const { selector, weight, style } of this.#rules) {
      if (style.getPropertyValue(property) && element.matches(selector)) consider(style, weight);
    }
    consider((element as Partial<SVGElement>).style, INLINE);
    return value;
  }
}
