// Files to give to the maker, and the native command's view of those that it gives back.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';

import { scratchFolder } from '../engines/scene.js';

const scratch = scratchFolder();
export const newFolder = () => mkdtempSync(join(scratch, 'files-'));

export const fromRepository = (path) => readFileSync(new URL(`../../${path}`, import.meta.url));

/** A small character file with a comment in each place that TOML allows one. */
export const TOM = `# Tom, who lives at the mill.
format = 1
name = "Tom"   # not Thomas
like = "cat"

# Ginger, like his mother.
[palette]  # only what differs
fur = "#f2a541" # the ginger

# The end.
`;

/** Runs lines in a shell that has the native `sprite`, and returns what they printed. */
export function shell(lines, folder = newFolder()) {
  const PATH = dirname(process.env.SPRITE_CLI) + delimiter + process.env.PATH;
  return execFileSync('sh', ['-ec', lines], { cwd: folder, env: { ...process.env, PATH }, encoding: 'utf8', stdio: 'pipe' });
}

/** Puts a download in a new folder, as a user would: a zip is unpacked. Python's reader shares no code with the maker's. */
export function unpacked({ name, bytes }) {
  const folder = newFolder();
  const isZip = name.endsWith('.zip');
  const file = join(isZip ? newFolder() : folder, name);
  writeFileSync(file, bytes);
  if (isZip) execFileSync('python3', ['-m', 'zipfile', '-e', file, folder]);
  return folder;
}

/** By their paths, without the record that the command keeps of its exports. */
export function filesIn(folder) {
  return readdirSync(folder, { recursive: true }).filter((path) => statSync(join(folder, path)).isFile() && !path.endsWith('.sprite-exports')).sort();
}

/**
 * Downloads the export on the screen, runs the command beside it on the files that it offers, and compares. Returns the export.
 * The command is the native one, unless `packaged` asks for that of the npm package.
 */
export async function expectCommandRemakesExport(maker, { packaged = false } = {}) {
  const { page } = maker;
  await page.locator('.outcome').getByRole('button', { name: /^(Download|Export again)$/ }).waitFor();
  assert.deepEqual(await page.getByRole('alert').allInnerTexts(), []);
  const download = await maker.download('Download');
  const command = await page.getByRole('group', { name: 'Command', exact: true }).innerText();
  const [exported, remade] = [unpacked(download), unpacked(await maker.download(/^Save the character files? that it reads$/))];
  const sources = filesIn(remade);
  shell(`${packaged ? 'sprite() { node "$SPRITE_PACKAGE/cli/sprite.cjs" "$@"; }' : ''}\n${command}`, remade);
  const paths = filesIn(exported);
  assert.ok(paths.length > 0);
  assert.deepEqual(paths, filesIn(remade).filter((path) => !sources.includes(path)), command);
  for (const path of paths) assert.ok(readFileSync(join(exported, path)).equals(readFileSync(join(remade, path))), `${path} differs from: ${command}`);
  return { ...download, command, paths };
}
