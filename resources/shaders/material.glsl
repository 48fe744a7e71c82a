// The fragment function of a material, in GLSL ES 3.00.
//
// A place is measured in pictures, from the top left (0, 0) to the bottom right (1, 1). Each lookup takes one that
// may lie outside. Along an axis that it `wraps` it repeats its image, and along any other it holds the edge.

vec4 pictureAt(vec2 place, vec2 wraps); // premultiplied, and mixed between two frames
float maskAt(vec2 place, vec2 wraps);   // alpha
float haloAt(vec2 place, vec2 wraps);   // alpha, mixed between two frames; always filtered linearly
vec3 noiseAt(vec2 place);               // always repeats, and is filtered linearly
vec4 rampAt(float index);               // from 0 to 63, mixed between two colors; premultiplied

// Switches are 0 or 1.
struct Material {
    float isStrip;
    float repeats;     // a strip's picture and mask tile along it
    float smoothing;   // 0 for the nearest filter
    float hasMask;
    vec2 wraps;
    vec2 tiling;
    vec2 drift;
    float warp;
    vec2 warpScale;
    vec2 warpDrift;
    float bands;       // 0 is smooth
    float alphaGain;   // 0 without a ramp
    float erodes;
    float byNoise;
    vec2 noiseScale;
    vec4 weights;
    float softness;
    float edgeWidth;
    vec4 edgeColor;    // straight alpha
    float glowStrength; // 0 without a glow
    vec2 haloMargin;
    vec4 glowColor;    // straight alpha
};

struct Particle {
    vec4 color; // straight alpha
    float erosion;
    float shift;
    float intensity;
    float additive;
    float age;
    float random;
};

// How much a value changes over a pixel.
float slopeOf(float value) {
    return length(vec2(dFdx(value), dFdy(value)));
}

// Premultiplied, for the blend (ONE, ONE_MINUS_SRC_ALPHA). Added light has no alpha.
vec4 shade(Material m, Particle p, vec2 place) {
    vec2 scatter = p.random * vec2(1.0, 61.0);
    vec2 warped = place;
    if (m.warp > 0.0)
        warped += (noiseAt(place * m.warpScale + m.warpDrift * p.age + scatter).gb * 2.0 - 1.0) * m.warp;
    vec2 flowed = warped * m.tiling + m.drift * p.age;
    vec2 maskWraps = vec2(m.repeats, 0.0);

    // The quad is larger than the picture if there is a halo or a warp.
    vec2 pixel = max(vec2(slopeOf(place.x), slopeOf(place.y)) * m.smoothing, 1e-6);
    vec2 inside = clamp((0.5 - abs(mix(warped, place, m.hasMask) - 0.5)) / pixel + 0.5, 0.0, 1.0);
    inside.x = max(inside.x, m.isStrip);

    vec4 texel = pictureAt(flowed, m.wraps);
    if (m.hasMask > 0.0)
        texel *= maskAt(place, maskWraps);

    vec4 color = texel;
    if (m.alphaGain > 0.0) {
        float gray = dot(texel.rgb, vec3(0.299, 0.587, 0.114));
        float index = (gray + p.shift) * 63.0;
        if (m.bands > 0.0) {
            float level = (gray + p.shift) * m.bands;
            float border = floor(level + 0.5);
            float width = clamp(slopeOf(gray) * m.bands * m.smoothing, 1e-4, 1.0);
            index = border - 1.0 + clamp((level - border) / width + 0.5, 0.0, 1.0);
        }
        color = rampAt(clamp(index, 0.0, 63.0)) * min(texel.a * m.alphaGain, 1.0);
    }
    color.rgb *= p.color.rgb;

    float haloLeft = 1.0;
    if (m.erodes > 0.0) {
        float source = m.byNoise > 0.0 ? noiseAt(place * m.noiseScale + scatter).r : dot(texel, m.weights);
        float width = max(max(m.softness, slopeOf(source) * m.smoothing), 1e-4);
        // At an erosion of 0 nothing is eaten or edged, and at 1 nothing is left.
        float depth = (source - p.erosion * (1.0 + m.edgeWidth)) / width + 1.0 - p.erosion;
        float left = clamp(depth + m.edgeWidth / width, 0.0, 1.0);
        float edge = (left - clamp(depth, 0.0, 1.0)) * m.edgeColor.a;
        color = color * (left - edge) + vec4(m.edgeColor.rgb, 1.0) * (color.a * edge);
        haloLeft = clamp(source * inside.x * inside.y + 1.0 - 2.0 * p.erosion, 0.0, 1.0);
    }
    color *= inside.x * inside.y;

    if (m.glowStrength > 0.0) {
        vec2 haloPlace = (mix(flowed, place, m.hasMask) + m.haloMargin) / (1.0 + 2.0 * m.haloMargin);
        vec2 within = max(inside, sign(m.haloMargin));
        vec2 haloWraps = mix(m.wraps, maskWraps, m.hasMask) * (1.0 - sign(m.haloMargin));
        float root = haloAt(haloPlace, haloWraps) * haloLeft;
        float density = root * root * m.glowStrength;
        float halo = density / sqrt(1.0 + density * density) * m.glowColor.a * within.x * within.y;
        color += vec4(m.glowColor.rgb * p.color.rgb, 1.0) * (halo * (1.0 - color.a));
    }

    // Light past full spills into the other channels.
    color *= vec4(vec3(p.intensity), max(p.intensity, 1.0));
    color.rgb += 0.25 * max(max(color.r, max(color.g, color.b)) - 1.0, 0.0);
    color = min(color, 1.0) * p.color.a;
    color.a *= 1.0 - p.additive;
    return color;
}
