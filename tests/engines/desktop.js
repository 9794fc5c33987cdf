// Running LÖVE and Godot.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { HANG_SECONDS } from './hang.js';
import { here, scratchFolder } from './scene.js';

const home = scratchFolder();

/** A copy of one of the games in this folder. */
export function gameFolder(name) {
  const folder = scratchFolder();
  cpSync(join(here, name), folder, { recursive: true });
  return folder;
}

/** Returns all that the program printed. It keeps its settings in a scratch folder, and has no sound. */
function run(folder, program, ...args) {
  const env = { ...process.env, HOME: home, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home, XDG_CACHE_HOME: home };
  const { status, stdout, stderr, error } = spawnSync(program, args, { cwd: folder, env, encoding: 'utf8' });
  assert.equal(status, 0, `${error ?? ''}${stdout}${stderr}`);
  return stdout + stderr;
}

export const inWindow = (folder, ...command) =>
  run(folder, 'xvfb-run', '--auto-servernum', '--server-args=-screen 0 1920x1080x24', 'timeout', `${HANG_SECONDS}`, ...command);

/** Plain data, as Lua. */
export function lua(value) {
  if (Array.isArray(value)) return `{${value.map(lua)}}`;
  if (typeof value !== 'object') return JSON.stringify(value);
  return `{${Object.entries(value).map(([key, item]) => `${key}=${lua(item)}`)}}`;
}

/** The test scripts are written as the player is: a line that differs in Godot 3 ends in a comment that has it. */
export const forGodot3 = (script) => script.replace(/^(\t*).* {2}# Godot 3: ?(.*)$/gm, '$1$2');

function godotFolder(version, adapt) {
  const game = gameFolder('godot');
  cpSync(join(here, `godot${version}`), game, { recursive: true });
  for (const file of readdirSync(game).filter((name) => name.endsWith('.gd')))
    writeFileSync(join(game, file), adapt(readFileSync(join(game, file), 'utf8')));
  return game;
}

/** Fails if Godot complains of a script or a resource, unless the game asked for it with the word "nonesuch". */
function withoutComplaints(printed) {
  assert.doesNotMatch(printed.replace(/^.*nonesuch.*\n(^\s.*\n)*/gm, ''), /SCRIPT ERROR|res:\/\/.*\.(gd|tscn|tres)|flushing/, printed);
  return printed;
}

const PLAY = ['--path', '.', '--audio-driver', 'Dummy', '--fixed-fps', '200', '--script'];

/** `load` has the editor import a game's pictures, as it does when a user drops them into a project. */
export const GODOTS = [
  {
    version: 3,
    skip: false,
    folder: () => godotFolder(3, forGodot3),
    load: (game) => run(game, 'timeout', `${HANG_SECONDS}`, 'godot3-server', '--path', '.', '--export-pack', 'test', 'game.pck'),
    play: (game, script) => withoutComplaints(inWindow(game, 'godot3-runner', ...PLAY, script)),
  },
  {
    version: 4,
    skip: !process.env.GODOT4 && 'GODOT4 does not name a program',
    folder: () => godotFolder(4, (script) => script),
    load: (game) => run(game, 'timeout', `${HANG_SECONDS}`, process.env.GODOT4, '--headless', '--path', '.', '--import'),
    play: (game, script) => withoutComplaints(inWindow(game, process.env.GODOT4, '--rendering-driver', 'opengl3', ...PLAY, script)),
  },
];
