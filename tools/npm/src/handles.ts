// How the binding reads and makes JavaScript values: by handles, which last until the call to it returns.
// binding/host.hpp is the other side.

enum Type { none, flag, number, text, bytes, list, record, function }

/** Handle 0 is `undefined`. */
const values: unknown[] = [undefined];
let top = 1;

export function hold(value: unknown): number {
  if (value === undefined || value === null) return 0;
  values[top] = value;
  return top++;
}

export function valueOf<T>(handle: number): T {
  return values[handle] as T;
}

export function mark(): number {
  return top;
}

export function release(from: number): void {
  while (top > from) values[--top] = undefined;
}

function typeOf(value: unknown): Type {
  switch (typeof value) {
    case 'undefined': return Type.none;
    case 'boolean': return Type.flag;
    case 'number': return Type.number;
    case 'string': return Type.text;
    case 'function': return Type.function;
    default: return Array.isArray(value) ? Type.list : value instanceof Uint8Array ? Type.bytes : Type.record;
  }
}

/** Most text is a short name, which is copied faster by hand and leaves no garbage. */
function isShortAscii(text: string): boolean {
  if (text.length > 64) return false;
  for (let i = 0; i < text.length; i++) if (text.charCodeAt(i) > 127) return false;
  return true;
}

/** The binding's imports that deal with values. `heap` gives its memory as it is now. */
export function valueImports(heap: () => Uint8Array<ArrayBuffer>) {
  const encoder = new TextEncoder();
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  const keys = new Map<number, string>();
  const kept = new Map<number, unknown>();
  let tickets = 0;

  function keyAt(address: number): string {
    let key = keys.get(address);
    if (key === undefined) keys.set(address, key = decoder.decode(heap().subarray(address, heap().indexOf(0, address))));
    return key;
  }

  return {
    type: (handle: number) => typeOf(values[handle]),
    field: (record: number, key: number) => hold(valueOf<Record<string, unknown>>(record)[keyAt(key)]),
    keys: (record: number) => hold(Object.keys(valueOf<object>(record))),
    values: (record: number) => hold(Object.values(valueOf<object>(record))),
    item: (list: number, index: number) => hold(valueOf<unknown[]>(list)[index]),
    number: (handle: number) => Number(values[handle]),
    size(handle: number): number {
      const value = valueOf<string | Uint8Array | unknown[]>(handle);
      return typeof value === 'string' && !isShortAscii(value) ? encoder.encode(value).length : value.length;
    },
    copy(handle: number, address: number): void {
      const value = valueOf<string | Uint8Array>(handle);
      const memory = heap();
      const to = address >>> 0;
      if (typeof value !== 'string') memory.set(value, to);
      else if (!isShortAscii(value)) memory.set(encoder.encode(value), to);
      else for (let i = 0; i < value.length; i++) memory[to + i] = value.charCodeAt(i);
    },

    make: (type: Type, number: number) => hold(type === Type.number ? number : type === Type.flag ? number !== 0 : type === Type.list ? [] : {}),
    make_copy(type: Type, address: number, size: number): number {
      const bytes = heap().subarray(address >>> 0, (address >>> 0) + size);
      return hold(type === Type.text ? decoder.decode(bytes) : bytes.slice());
    },
    set(record: number, key: number, value: number): void {
      valueOf<Record<string, unknown>>(record)[keyAt(key)] = values[value];
    },
    set_named(record: number, name: number, value: number): void {
      // A user's name may be "__proto__".
      Object.defineProperty(values[record], valueOf<string>(name), { value: values[value], enumerable: true, writable: true, configurable: true });
    },
    push: (list: number, value: number) => valueOf<unknown[]>(list).push(values[value]),

    mark,
    release,
    keep(handle: number): number {
      kept.set(++tickets, values[handle]);
      return tickets;
    },
    recall: (ticket: number) => hold(kept.get(ticket)),
    let_go: (ticket: number) => kept.delete(ticket),
  };
}
