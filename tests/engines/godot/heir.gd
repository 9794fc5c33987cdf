# A game's own script for an exported scene.
extends "res://bell/sprite_player.gd"


func _ready() -> void:
	face("up")
	play_clip("toll")


func _process(_delta: float) -> void:
	pass
