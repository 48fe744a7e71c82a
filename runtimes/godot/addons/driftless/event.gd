@tool
class_name DriftlessEvent
extends RefCounted
## What happened to one particle or body of a [DriftlessPlayer2D], in global pixels.

## The emitter's name. Empty for a body that the file lists.
var emitter := ""
## Of the particle or the body.
var id := 0
## In seconds on the player's clock. It is exact, and lies within the frame.
var time := 0.0
var position := Vector2.ZERO
## After a hit.
var velocity := Vector2.ZERO
## Of the surface that was hit.
var normal := Vector2.ZERO
## Toward the surface that was hit.
var speed := 0.0
## The [CollisionShape2D] or [CollisionPolygon2D] that was hit. Null for a collider of the
## effect's own.
var collider: Node2D
