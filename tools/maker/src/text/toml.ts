// Reads TOML, and changes single values in its text. Everything else stays byte for byte, comments included.

import { type AST, getStaticTOMLValue, parseTOML } from 'toml-eslint-parser';

export type Value = string | number | boolean | Value[] | Table;
export interface Table { [key: string]: Value | undefined }
export type Path = readonly string[];

type Holder = AST.TOMLTopLevelTable | AST.TOMLTable | AST.TOMLInlineTable;
interface Placed<Node> { path: Path; node: Node }

/** Character files match keys whatever their letter case and the spaces round them. */
export function folded(name: string): string {
  return name.trim().toLowerCase();
}

export function isTable(value: Value | undefined): value is Table {
  return typeof value === 'object' && !Array.isArray(value);
}

export function readToml(text: string): Table {
  return getStaticTOMLValue(parseTOML(text)) as Table;
}

export function valueAt(table: Table, path: Path): Value | undefined {
  let value: Value | undefined = table;
  for (const step of path) {
    value = isTable(value) ? Object.entries(value).find(([key]) => folded(key) === folded(step))?.[1] : undefined;
  }
  return value;
}

/** Empty if there is no table there. */
export function tableAt(table: Table, path: Path): Table {
  const value = valueAt(table, path);
  return isTable(value) ? value : {};
}

function keyText(path: Path): string {
  return path.map((step) => (/^[\w-]+$/.test(step) ? step : JSON.stringify(step))).join('.');
}

function valueText(value: Value): string {
  if (Array.isArray(value)) return `[${value.map(valueText).join(', ')}]`;
  if (!isTable(value)) return JSON.stringify(value);
  return `{ ${Object.entries(value).flatMap(([key, each]) => (each === undefined ? [] : pairText([key], each))).join(', ')} }`;
}

function pairText(path: Path, value: Value): string {
  return `${keyText(path)} = ${valueText(value)}`;
}

function startsWith(path: Path, prefix: Path): boolean {
  return prefix.length <= path.length && prefix.every((step, at) => folded(step) === folded(path[at]));
}

function pairsIn(holder: Holder): AST.TOMLKeyValue[] {
  return [...holder.body].filter((node) => node.type === 'TOMLKeyValue');
}

/** Every table and every key of a text, with its whole path. */
function outline(text: string) {
  const holders: Placed<Holder>[] = [];
  const pairs: Placed<AST.TOMLKeyValue>[] = [];
  function visit(node: Holder, path: Path): void {
    holders.push({ path, node });
    for (const child of node.body) {
      if (child.type === 'TOMLTable') {
        visit(child, child.resolvedKey.map(String));
        continue;
      }
      const whole = [...path, ...child.key.keys.map((key) => (key.type === 'TOMLBare' ? key.name : key.value))];
      pairs.push({ path: whole, node: child });
      if (child.value.type === 'TOMLInlineTable') visit(child.value, whole);
    }
  }
  visit(parseTOML(text).body[0], []);
  return { holders, pairs };
}

function spliced(text: string, from: number, to: number, insert = ''): string {
  return text.slice(0, from) + insert + text.slice(to);
}

function lineEnd(text: string, at: number): number {
  const end = text.indexOf('\n', at);
  return end < 0 ? text.length : end;
}

function withPair(text: string, holder: Holder, pair: string): string {
  const last = pairsIn(holder).at(-1);
  if (holder.type === 'TOMLInlineTable')
    return last ? spliced(text, last.range[1], last.range[1], `, ${pair}`) : spliced(text, ...holder.range, `{ ${pair} }`);
  const before = last ?? (holder.type === 'TOMLTable' ? holder.key : undefined);
  if (!before) return `${pair}\n${text}`;
  const end = lineEnd(text, before.range[1]);
  return spliced(text, end, end, `\n${pair}`);
}

/** A comment at the end of the line stays. */
function withoutLine(text: string, from: number, to: number): string {
  const [start, end] = [text.lastIndexOf('\n', from) + 1, lineEnd(text, to)];
  const comment = text.slice(to, end).trimStart();
  return comment ? spliced(text, from, end, comment) : spliced(text, start, end + 1);
}

function withoutPair(text: string, pair: AST.TOMLKeyValue): string {
  if (pair.parent.type !== 'TOMLInlineTable') return withoutLine(text, ...pair.range);
  const siblings = pair.parent.body;
  const at = siblings.indexOf(pair);
  if (at + 1 < siblings.length) return spliced(text, pair.range[0], siblings[at + 1].range[0]);
  return spliced(text, at > 0 ? siblings[at - 1].range[1] : pair.range[0], pair.range[1]);
}

/** Removes a key, or a table with all that is in it. */
function without(text: string, path: Path): string {
  for (;;) {
    const { holders, pairs } = outline(text);
    const pair = pairs.find((each) => startsWith(each.path, path));
    const table = holders.find((each) => each.node.type === 'TOMLTable' && startsWith(each.path, path));
    if (pair) text = withoutPair(text, pair.node);
    else if (table) text = withoutLine(text, ...table.node.range);
    else return text;
  }
}

/** Sets one key, in the style that its table is written in. Without a value, it removes the key. */
export function withValue(text: string, path: Path, value: Value | undefined): string {
  if (value === undefined) return without(text, path);
  const { holders, pairs } = outline(text);
  const known = pairs.find((pair) => pair.path.length === path.length && startsWith(pair.path, path));
  if (known) {
    const same = valueText(getStaticTOMLValue(known.node.value) as Value) === valueText(value);
    return same ? text : spliced(text, ...known.node.value.range, valueText(value));
  }
  if (pairs.some((pair) => startsWith(pair.path, path))) return withValue(without(text, path), path, value);

  const parent = path.slice(0, -1);
  const nearest = holders.filter((holder) => startsWith(parent, holder.path)).reduce((a, b) => (b.path.length > a.path.length ? b : a));
  const rest = path.slice(nearest.path.length);
  // TOML allows no header for a table that dotted keys have begun.
  const dotted = pairs.some((pair) => pair.node.parent === nearest.node && startsWith(pair.path, parent));
  if (rest.length === 1 || dotted || nearest.node.type === 'TOMLInlineTable') return withPair(text, nearest.node, pairText(rest, value));
  return `${text.trimEnd()}\n\n[${keyText(parent)}]\n${pairText(path.slice(-1), value)}\n`;
}

/** Sets or removes several keys of one table. */
export function withValues(text: string, table: Path, values: Readonly<Table>): string {
  return Object.entries(values).reduce((result, [key, value]) => withValue(result, [...table, key], value), text);
}
