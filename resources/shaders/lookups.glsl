// The body of Driftless's fragment shader. Before it, define
//
//     vec4 driftlessTable(vec2 texel)   the table's texel in this column and row
//     vec4 driftlessAtlas(vec2 texel)   the page, filtered linearly; the middle of its first texel is (0.5, 0.5)
//
// The color is driftlessFragment(uv, dFdx(uv), dFdy(uv), color, values), premultiplied. Floats must be highp.
//
// A place is measured in pictures, from the top left (0, 0) to the bottom right (1, 1). Switches are 0 or 1.

// A part of the style that starts at this column and row. core/render/mesh/table.h describes the parts.
vec4 driftlessPart(vec2 style, float part) {
    return driftlessTable(style + vec2(part, 0.0));
}

// A size in pixels, and then the step of 1, 2, 3, 4, 6, 8, 12 and so on that chooses its reduction. The editor's
// renderer takes the same steps, since a hard edge looks different in each reduction.
vec4 driftlessSteps(vec2 pixels) {
    vec2 size = clamp(pixels * 1.176, 1.0, 16384.0);
    vec2 octave = exp2(floor(log2(size)));
    return vec4(pixels, floor(octave * (1.0 + 0.5 * step(1.5 * octave, size)) + 0.25));
}

// Reads a cell of the picture that `part` and the next describe, at the reduction that suits the steps in `pixels`.
// Along an axis that it `wraps` it repeats the cell, and along any other it holds the edge.
//
// The first column is the texel. With `sloped`, the next two are how it changes over a pixel along each axis.
mat4 driftlessSample(vec2 style, float part, float cell, vec2 place, vec4 pixels, vec2 wraps, bool sloped) {
    vec4 box = driftlessPart(style, part);
    vec4 grid = driftlessPart(style, part + 1.0);
    vec2 level = clamp(floor(log2(box.zw / pixels.zw * 1.275)), 0.0, 14.0);
    level = max(level, grid.z) * (step(0.5, level.x + level.y) * step(0.0, grid.z));
    vec2 side = max(floor((box.zw + 0.25) / exp2(level)), 1.0);
    vec2 first = vec2(box.z, floor((box.w + 0.25) / (1.0 + max(grid.z, 0.0))));
    float row = floor((cell + 0.5) / grid.x);
    vec2 corner = box.xy + grid.xy * 2.0 * max(first - side, 0.0) + vec2(cell - row * grid.x, row) * side + 0.5;

    vec2 texel = (place - floor(place) * wraps) * side - 0.5;
    if (grid.w < 0.5)
        texel = floor(texel + 0.5);
    vec2 held = clamp(texel, vec2(0.0), side - 1.0);
    if (!sloped && dot(abs(texel - held), wraps) == 0.0)
        return mat4(driftlessAtlas(corner + held), vec4(0.0), vec4(0.0), vec4(0.0));

    texel = mix(held, texel, wraps);
    vec2 low = floor(texel);
    vec2 share = texel - low;
    vec2 high = corner + min(low + 1.0, side - 1.0) * (1.0 - wraps * step(side - 1.5, low));
    low = corner + low + side * step(low, vec2(-0.5));
    vec4 topLeft = driftlessAtlas(low);
    vec4 topRight = driftlessAtlas(vec2(high.x, low.y));
    vec4 bottomLeft = driftlessAtlas(vec2(low.x, high.y));
    vec4 bottomRight = driftlessAtlas(high);
    vec4 top = mix(topLeft, topRight, share.x);
    vec4 bottom = mix(bottomLeft, bottomRight, share.x);
    vec2 perPixel = side / pixels.xy;
    return mat4(mix(top, bottom, share.y), mix(topRight - topLeft, bottomRight - bottomLeft, share.y) * perPixel.x,
                (bottom - top) * perPixel.y, vec4(0.0));
}

// The same, between two frames: `frames` holds their cells and the share of the second.
mat4 driftlessFrames(vec2 style, float part, vec3 frames, vec2 place, vec4 pixels, vec2 wraps, bool sloped) {
    mat4 shown = driftlessSample(style, part, frames.x, place, pixels, wraps, sloped);
    if (frames.z > 0.0)
        shown = shown * (1.0 - frames.z) + driftlessSample(style, part, frames.y, place, pixels, wraps, sloped) * frames.z;
    return shown;
}

// How much a weighted sum of a sample's channels changes over a pixel.
float driftlessSlope(mat4 sampled, vec4 weights) {
    return length(vec2(dot(sampled[1], weights), dot(sampled[2], weights)));
}

// How much of a pixel of this size lies within the picture, along each axis.
vec2 driftlessInside(vec2 place, vec2 pixel) {
    return clamp((0.5 - abs(place - 0.5)) / max(pixel, 0.000001) + 0.5, 0.0, 1.0);
}
