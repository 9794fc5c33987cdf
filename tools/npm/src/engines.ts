// The entry `libsprite/engines`: which format each engine takes, and the lines that load a sheet in it.
// docs/engines.md has the longer story of each.

import type { SheetFormat } from './exporting.js';
import type { Facing } from './types.js';

/** A sheet of one character, as it lies in a game's folder. */
export interface LoadedSheet {
  /** Of the character. */
  name: string;
  /** Of the export's files, from the game's folder. */
  paths: readonly string[];
  /** The clip to play. */
  clip: string;
  /** Only for a sheet with directions. */
  facing?: Facing;
  /** Whether it is pixel art. */
  pixel?: boolean;
}

export interface EngineGuide {
  engine: string;
  format: SheetFormat;
  /** Where the files and the lines go, in a sentence or two. */
  advice: string;
  /** Empty for an engine whose editor imports the files. */
  lines: string;
}

/** A string in any of the languages below. */
const quoted = (text: string) => JSON.stringify(text);
const attribute = (text: string) => `"${text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;')}"`;

/** A guide for each engine. Without a sheet, the lines are those for `sprite sheet cat -o assets`. */
export function engineGuides({ name, paths, clip, facing, pixel }: LoadedSheet = { name: 'cat', paths: [], clip: 'walk' }): EngineGuide[] {
  // Later pages add a number to the first one's name, so the shortest is the first.
  const described = paths.filter((path) => !/(^|\/)sprite[-_](pixi\.js|phaser\.js|player\.\w+)$/.test(path)).sort((a, b) => a.length - b.length);
  const file = (extension: string) => described.find((path) => path.endsWith(extension)) ?? `assets/${name}${extension}`;
  const folder = file('').slice(0, file('').lastIndexOf('/') + 1);
  const turned = facing ? `${clip}/${facing}` : clip;
  const key = quoted(`${name}/${turned}`);
  const godot = (make: string) => `var hero = preload(${quoted(`res://${file('.tscn')}`)}).${make}()

func _ready():
    add_child(hero)
    hero.position = Vector2(200, 300)
    hero.play_clip(${quoted(clip)})`;
  const inProject = 'Put the files in your project';

  const guides: [string, SheetFormat, string, string][] = [
    ['Phaser', 'json', `Put the files beside your page, and these functions in a scene.${pixel ? ' Give the game pixelArt: true.' : ''}`, `function preload() {
  this.load.setPath(${quoted(folder)});
  this.load.pack("hero", ${quoted(file('.json').slice(folder.length))});
}

function create() {
  this.add.sprite(200, 300).play(${key});
}`],
    ['PixiJS', 'json', 'Put the files beside your page, and run these lines once the application has started.', `import { AnimatedSprite, Assets, Texture } from "pixi.js";
import { play } from ${quoted(`./${folder}sprite-pixi.js`)};

const sheet = await Assets.load(${quoted(file('.json'))});
const hero = app.stage.addChild(new AnimatedSprite([Texture.EMPTY]));
hero.position.set(200, 300);
play(hero, sheet, ${key});`],
    ['Godot 4', 'godot4', `${inProject}. Drag the .tscn file into a scene, or add these lines to a node's script.`, godot('instantiate')],
    ['Godot 3', 'godot3', `${inProject}. Drag the .tscn file into a scene, or add these lines to a node's script.`, godot('instance')],
    ['Unity', 'ase', 'Put the files under Assets, where the 2D Aseprite Importer makes sprites, clips and a prefab. Then give it the pivot of the feet.',
      `GetComponent<Animator>().Play(${quoted(turned.replace(/[/.]/g, '_'))});`],
    ['LÖVE', 'love', 'Put the files beside main.lua, and these lines in it.', `local player = require(${quoted(`${folder.replaceAll('/', '.')}sprite_player`)})
local hero = player.load(${quoted(file('.lua'))}):actor()
hero:play(${quoted(clip)})

function love.update(dt) hero:update(dt) end
function love.draw() hero:draw(200, 300) end`],
    ['GameMaker', 'gamemaker', 'Import each strip as a sprite, which GameMaker cuts into frames by its name. Then give it the origin of the feet.', ''],
    ['RPG Maker', 'rpgmaker', "Put the picture in img/characters, and choose it as an actor's image. Its tiles are 48 pixels, so keep the figure small.", ''],
    ['pygame', 'json', 'Take the class Sheet from the page on engines in the manual. Make the sheet after set_mode, and draw it in each frame.', `hero = Sheet(${quoted(file('.json'))})
hero.draw(screen, ${key}, pygame.time.get_ticks(), 200, 300)`],
    ['libGDX', 'libgdx', `${inProject}. The atlas has the pictures, and the .clips.json file has the times and the pivot.`, `TextureAtlas atlas = new TextureAtlas(${quoted(file('.atlas'))});
JsonValue clip = new JsonReader().parse(Gdx.files.internal(${quoted(file('.clips.json'))})).get("clips").get(${key});
Animation<Sprite> hero = new Animation<>(1 / clip.getFloat("frameRate"), atlas.createSprites(${key.replaceAll(':', '_')}));`],
    ['CSS', 'css', 'Put the files beside your page, and these lines in it. They need no script.', `<link rel="stylesheet" href=${attribute(file('.css'))}>
<div class=${attribute([name, clip, ...(facing ? [facing] : [])].join('-').replaceAll(' ', '-'))}></div>`],
    ['Sparrow XML', 'sparrow', `For Starling and HaxeFlixel. A clip's frames share a prefix, such as ${name}/${turned}/, and the .clips.json file has the times and the pivot.`, ''],
    ['Aseprite JSON', 'aseprite', `For importers of Aseprite's JSON. Each clip is a tag, such as ${name}/${turned}.`, ''],
  ];
  return guides.map(([engine, format, advice, lines]) => ({ engine, format, advice, lines }));
}
