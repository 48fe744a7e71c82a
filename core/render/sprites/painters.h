#pragma once

#include "core/render/sprites/canvas.h"

// Each paints one cell. All are gray, to take any tint. The hard-edged ones grow lighter toward their core or
// toward the light, which a gradient map turns into bands and erosion into a shrinking shape.

namespace driftless::sprites {

using Painter = void(Canvas&);

// soft.cpp
Shade softDisc(Vec2 p);
Shade glow(Vec2 p);
Shade disc(Vec2 p);
Shade spark(Vec2 p);
Shade star(Vec2 p);
Shade ring(Vec2 p);
Shade smoke(Vec2 p);
Shade flame(Vec2 p);
Shade square(Vec2 p);
Shade leaf(Vec2 p);
Shade bubble(Vec2 p);
Shade snowflake(Vec2 p);
Shade shard(Vec2 p);
Shade beam(Vec2 p);

// energy.cpp
Painter burst, impact, sparkle, flare, rays, streak, crescent, slash, swirl, bolt, cracklingBolt;

// elements.cpp
Painter puff, cloud, billowingPuff, toonFlame, burningFlame, crack, rock, crystal, droplet, splat, noise;

// symbols.cpp
Painter runes, runeCircle, shield, coin, spinningCoin, gem, heart, toonStar, plus, arrow;

} // namespace driftless::sprites
