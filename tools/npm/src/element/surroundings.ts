// Watches what an element cannot control: its size in the screen's pixels, whether it is seen, and the user's wishes.

/** Of a canvas. Past these, the browser enlarges the picture. */
const LONGEST_SIDE = 8192;
const MOST_PIXELS = 4_000_000;

export class Surroundings {
  /** In device pixels; 0 until it is laid out. */
  width = 0;
  height = 0;
  readonly #element: Element;
  readonly #changed: () => void;
  readonly #stop = new AbortController();
  readonly #stillness = matchMedia('(prefers-reduced-motion: reduce)');
  readonly #sizes = new ResizeObserver((entries) => this.#measure(entries.at(-1)!));
  readonly #overlaps = new IntersectionObserver((entries) => {
    this.#inView = entries.at(-1)!.isIntersecting;
    this.#changed();
  });
  #inView = false;

  constructor(element: Element, changed: () => void) {
    this.#element = element;
    this.#changed = changed;
    const { signal } = this.#stop;
    this.#stillness.addEventListener('change', changed, { signal });
    element.ownerDocument.addEventListener('visibilitychange', changed, { signal });
    this.#overlaps.observe(element);
    this.#watchSize();
  }

  get reducedMotion(): boolean {
    return this.#stillness.matches;
  }

  /** Whether it is within the window, in a tab that is showing. */
  get onScreen(): boolean {
    return this.#inView && !this.#element.ownerDocument.hidden;
  }

  /** Whether a style makes it invisible. Nothing reports a change of this, so it has to be asked. */
  get invisible(): boolean {
    return this.#element.checkVisibility?.({ visibilityProperty: true, opacityProperty: true }) === false;
  }

  close(): void {
    this.#stop.abort();
    this.#sizes.disconnect();
    this.#overlaps.disconnect();
  }

  #watchSize(): void {
    this.#sizes.disconnect();
    try {
      this.#sizes.observe(this.#element, { box: 'device-pixel-content-box' });
    } catch {
      this.#sizes.observe(this.#element);
    }
    // Not every browser tells a size observer of a move to a screen with another ratio.
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', () => this.#watchSize(), { once: true, signal: this.#stop.signal });
  }

  #measure({ contentRect, devicePixelContentBoxSize }: ResizeObserverEntry): void {
    // The browser's own count knows how the edges were rounded, but ignores an emulated ratio and vertical text.
    const exact = devicePixelContentBoxSize?.[0];
    const pixels = (length: number, counted = NaN) =>
      Math.abs(counted - length * devicePixelRatio) <= 1 ? counted : Math.round(length * devicePixelRatio);
    const [width, height] = [pixels(contentRect.width, exact?.inlineSize), pixels(contentRect.height, exact?.blockSize)];
    const shrink = Math.min(LONGEST_SIDE / Math.max(width, height), Math.sqrt(MOST_PIXELS / (width * height)), 1);
    this.width = Math.round(width * shrink);
    this.height = Math.round(height * shrink);
    this.#changed();
  }
}
