"""Draws the scene of scene.js with the manual's class, and one frame from each kind of page."""

import json
from pathlib import Path

import pygame
from manual import Sheet

scene = json.loads(Path("scene.json").read_text(encoding="utf-8"))
screen = pygame.display.set_mode((scene["width"], scene["height"]))
for export in scene["sheets"]:
    sheet = Sheet(f"{export['folder']}/{export['stems'][0]}.json")
    for shot in export["shots"]:
        key = "/".join(filter(None, [export["name"], shot["clip"], shot.get("facing")]))
        sheet.draw(screen, key, shot["ms"] - shot.get("restart", 0), shot["x"], shot["y"], shot["flip"])
pygame.image.save(screen, "scene.png")

for image in ["png", "png8", "webp"]:
    cell = pygame.Surface((100, 80))
    Sheet(f"{image}/probe.json").draw(cell, "probe/leap", 300, 50, 72)
    pygame.image.save(cell, f"{image}.png")
