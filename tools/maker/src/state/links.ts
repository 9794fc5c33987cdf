// A character in a link: its text, deflated, after the "#", which browsers never send to a server.

const PREFIX = '#character=';
/** The library reads no longer file. */
const MOST_BYTES = 4 * 2 ** 20;

async function transformed(bytes: BlobPart, transform: CompressionStream | DecompressionStream): Promise<Uint8Array> {
  let total = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      if ((total += chunk.length) > MOST_BYTES) throw new Error('The character is too large for a link.');
      controller.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(new Blob([bytes]).stream().pipeThrough(transform).pipeThrough(bounded)).arrayBuffer());
}

export async function linkTo(source: string): Promise<string> {
  const packed = await transformed(source, new CompressionStream('deflate'));
  const code = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(''));
  return location.href.split('#')[0] + PREFIX + code.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function isLink(hash: string): boolean {
  return hash.startsWith(PREFIX);
}

/** Throws if the link is damaged, which the checksum of the deflated text shows. */
export async function sourceIn(hash: string): Promise<string> {
  const code = hash.slice(PREFIX.length).replaceAll('-', '+').replaceAll('_', '/');
  const packed = Uint8Array.from(atob(code), (letter) => letter.charCodeAt(0));
  return new TextDecoder().decode(await transformed(packed, new DecompressionStream('deflate'))).replaceAll('\r\n', '\n');
}
