// The installed sprite command, against the native one.

import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, copyFileSync, existsSync, mkdirSync, openSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';

import { project, scratchFolder, source } from './package.js';

const SPRITE = join(project, 'node_modules/.bin/sprite');
const NATIVE = process.env.SPRITE_CLI;

/** An export that is still under way when a test interrupts it. */
const LONG_EXPORT = ['sheet', '--all', '--directions', '8', '--scale', '4'];

function run(program, args, cwd) {
  const { status, stdout, stderr } = spawnSync(program, args, { cwd, encoding: 'utf8', maxBuffer: Infinity });
  return { status, stdout, stderr };
}

function shell(line, cwd, program = SPRITE) {
  return run('bash', ['-c', line, program], cwd);
}

function filesIn(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile()).sort();
  return new Map(names.map((name) => [name, readFileSync(join(folder, name))]));
}

/** Runs the commands with both programs, each in a folder of its own. Both must print and write the same. */
function same(commands, prepare = () => {}) {
  const [ours, theirs] = [SPRITE, NATIVE].map((program) => {
    const folder = scratchFolder();
    prepare(folder);
    return { results: commands.map((args) => run(program, args, folder)), files: filesIn(folder) };
  });
  assert.deepEqual(ours.results, theirs.results);
  assert.deepEqual([...ours.files.keys()], [...theirs.files.keys()]);
  assert.deepEqual([...ours.files.keys()].filter((name) => !ours.files.get(name).equals(theirs.files.get(name))), []);
  return { ...ours, statuses: ours.results.map(({ status }) => status) };
}

async function until(condition) {
  while (!condition()) await pause(5);
}

/** The program may still be running. `ended` gives its status, its signal and what it wrote to standard error. */
function begin(program, args, cwd) {
  const child = spawn(program, args, { cwd, stdio: ['ignore', 'ignore', 'pipe'] });
  let stderr = '';
  child.stderr.on('data', (text) => (stderr += text));
  return { child, ended: once(child, 'close').then(([status, signal]) => ({ status, signal, stderr })) };
}

/** Whether the process has asked for the lock, or for the pipe, and been made to wait. */
function hasOpen(child, name) {
  return run('ls', ['-l', `/proc/${child.pid}/fd`]).stdout.includes(name);
}

test('every built-in sheet has the same bytes, and no progress bar goes into a pipe', () => {
  const { results, files } = same([['sheet', '--all', '-o', 'out']]);
  assert.equal(results[0].status, 0);
  assert.match(results[0].stderr, /^([\w ]+: [\d.]+ [kM]B to download, [\d.]+ MB of texture memory\n){23}$/);
  assert.equal([...files.keys()].filter((name) => name.endsWith('.png')).length, 22);
});

test('so have people, monsters, pixel art, other facings, other formats and GIF', () => {
  const { statuses } = same([
    ['new', '--seed', 'ada', '--kind', 'person', '-o', 'ada.toml'],
    ['new', '--seed', 'grim', '--kind', 'monster', '-o', 'grim.toml'],
    ['sheet', 'ada.toml', 'grim.toml', '--clip', 'walk', '--directions', '8', '--format', 'godot4', '-o', 'godot'],
    ['sheet', 'knight', '--pixel', '--clip', 'attack', '--wear', 'sword', '--format', 'ase', '-o', 'ase'],
    ['anim', 'cat', '--clip', 'run', '-o', 'cat.gif'],
  ]);
  assert.deepEqual(statuses, [0, 0, 0, 0, 0]);
});

test('it prints the same, and fails with the same words and statuses', () => {
  const { statuses } = same([
    ['--version'], ['list', '--json'], ['sheet', 'cta', '-o', 'out'], ['sheet', 'cat', '--scale', '1,5'], ['check', 'bad.toml'], ['check', 'bda.toml'],
    ['frame', 'cat', '-o', 'bad.toml/cat.png'], ['frame', 'cat', '-o', 'mine.png'],
  ], (folder) => {
    writeFileSync(join(folder, 'bad.toml'), 'format = 1\nname = "bad"\nlike = "cat"\nheigth = 1.5e1\nscale = 1,5\n');
    writeFileSync(join(folder, 'mine.png'), 'drawn by hand');
  });
  assert.deepEqual(statuses, [0, 0, 1, 2, 1, 1, 1, 1]);
});

test('a drawing is rigged and exported the same, through a link and with names in any script', () => {
  const { statuses, files } = same([
    ['frame', 'knight', '--scale', '3', '-o', 'Игра/騎士🛡.png'],
    ['new', '--from', 'ссылка/騎士🛡.png', '--name', 'hero', '-o', 'ссылка/герой.toml'],
    ['sheet', 'ссылка/герой.toml', '--clip', 'walk', '-o', 'листы 🗂'],
  ], (folder) => {
    mkdirSync(join(folder, 'Игра'));
    symlinkSync('Игра', join(folder, 'ссылка'));
  });
  assert.deepEqual(statuses, [0, 0, 0]);
  assert.ok(files.has('листы 🗂/hero.png'));
});

test('it writes and reads WebP and JPEG, and for an SVG it says to use a PNG', () => {
  const folder = scratchFolder();
  const succeeds = (program, ...args) => assert.equal(run(program, args, folder).status, 0, args.join(' '));
  succeeds(SPRITE, 'frame', 'knight', '--scale', '3', '-o', 'knight.jpg');
  succeeds(SPRITE, 'anim', 'knight', '--scale', '3', '--clip', 'idle', '--fps', '1', '--seconds', '1', '-o', 'knight.webp');
  for (const kind of ['jpg', 'webp']) {
    succeeds(SPRITE, 'new', '--from', `knight.${kind}`, '--name', 'hero', '-o', `ours-${kind}.toml`);
    succeeds(NATIVE, 'new', '--from', `knight.${kind}`, '--name', 'hero', '-o', `native-${kind}.toml`);
    const joints = (file) => readFileSync(join(folder, file), 'utf8').split('\n').filter((line) => /= \[/.test(line));
    assert.notDeepEqual(joints(`ours-${kind}.toml`), []);
    assert.deepEqual(joints(`ours-${kind}.toml`), joints(`native-${kind}.toml`));
  }
  copyFileSync(join(source, 'docs/tutorial/fox.svg'), join(folder, 'fox.svg'));
  const { status, stderr } = run(SPRITE, ['new', '--from', 'fox.svg', '-o', 'fox.toml'], folder);
  assert.equal(status, 1);
  assert.match(stderr, /fox\.svg.*as a PNG/);
  assert.doesNotMatch(stderr, /librsvg/);
});

test('it reads from pipes and writes to them, and ends quietly when the reader has gone', () => {
  const folder = scratchFolder();
  for (const line of [
    '"$0" new --seed ada | "$0" check /dev/stdin',
    'ln -sf /dev/stdout out.png && "$0" frame cat --scale 4 -o out.png | cksum',
    'mkfifo pipe$$ && exec 3<>pipe$$ 4>pipe$$ 3<&- && "$0" list --json >&4; echo $?',
    '"$0" list >/dev/full; echo $?',
  ]) {
    assert.deepEqual(shell(line, folder), shell(line, folder, NATIVE), line);
  }
});

test('a terminal gets a progress bar, and Ctrl-C then stops the export with no file changed', async () => {
  const folder = scratchFolder();
  const terminal = spawn('script', ['--quiet', '--return', '--command', `exec '${SPRITE}' ${LONG_EXPORT.join(' ')} -o out`, '/dev/null'], { cwd: folder });
  let shown = '';
  terminal.stdout.on('data', (text) => (shown += text));
  await until(() => /\[[# ]{30}\] +\d+%/.test(shown) || terminal.exitCode !== null);
  terminal.stdin.write('\x03');
  const [status] = await once(terminal, 'close');
  assert.match(shown, /%.*interrupted; no file was changed/s);
  assert.equal(status, 1);
  assert.deepEqual([...filesIn(folder).keys()], []);
});

test('outside an export, a signal ends it at once', async () => {
  const folder = scratchFolder();
  execFileSync('mkfifo', [join(folder, 'slow.toml')]);
  const writer = openSync(join(folder, 'slow.toml'), 'r+');
  const { child, ended } = begin(SPRITE, ['check', 'slow.toml'], folder);
  await until(() => hasOpen(child, 'slow.toml'));
  child.kill('SIGTERM');
  assert.equal((await ended).signal, 'SIGTERM');
  closeSync(writer);
});

test('it waits for the lock that a native export takes, and a killed one leaves nothing in the way', async () => {
  const folder = scratchFolder();
  const lock = openSync(join(folder, '.sprite-exports.lock'), 'w');
  execFileSync('flock', ['3'], { stdio: ['ignore', 'ignore', 'ignore', lock] });
  const args = ['sheet', 'cat', '--clip', 'idle', '-o', '.'];
  const [stopped, patient] = [begin(SPRITE, args, folder), begin(SPRITE, args, folder)];
  await until(() => hasOpen(stopped.child, '.lock'));
  await until(() => hasOpen(patient.child, '.lock'));
  stopped.child.kill('SIGTERM');
  assert.deepEqual(await stopped.ended, { status: 1, signal: null, stderr: 'sprite: interrupted; no file was changed\n' });
  assert.ok(!existsSync(join(folder, 'cat.png')));

  closeSync(lock);
  assert.equal((await patient.ended).status, 0);
  assert.deepEqual([...filesIn(folder).keys()], ['.sprite-exports', 'cat.html', 'cat.json', 'cat.png', 'sprite-pixi.js']);
});

test('a file is replaced in one step and keeps its permissions, and a write that fails changes nothing', () => {
  const folder = scratchFolder();
  const sheet = join(folder, 'cat.png');
  assert.equal(shell('"$0" sheet cat --clip idle -o . && chmod 640 cat.png', folder).status, 0);
  const [before, reader] = [filesIn(folder), openSync(sheet)];

  const failed = shell('ulimit -f 8 && "$0" sheet cat --clip run -o .', folder);
  assert.equal(failed.status, 1);
  assert.match(failed.stderr, /cannot write the file: File too large/);
  assert.deepEqual(filesIn(folder), before);

  assert.equal(shell('"$0" sheet cat --clip run -o .', folder).status, 0);
  assert.notDeepEqual(readFileSync(sheet), before.get('cat.png'));
  assert.deepEqual(readFileSync(reader), before.get('cat.png'));
  assert.equal(statSync(sheet).mode & 0o777, 0o640);
  closeSync(reader);
});
