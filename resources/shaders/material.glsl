// The fragment function of a material. core/render has it once more, for the CPU. A plain picture skips each part.

vec4 driftlessRamp(vec2 style, float index) {
    float low = min(floor(index), 62.0);
    return mix(driftlessPart(style, 18.0 + low), driftlessPart(style, 19.0 + low), index - low);
}

// `pixels` is the picture's size and its steps, and `pixel` the width of an edge. `head` is the style's first part, and
// `tint` has straight alpha. `own` holds the particle's erosion, shift and intensity, and `timing` its age and its
// random number.
vec4 driftlessShade(vec2 style, vec4 head, vec3 frames, vec2 place, vec4 pixels, vec2 pixel, vec4 tint, vec3 own,
                    vec2 timing) {
    float repeats = step(0.5, head.z);
    vec4 motion = vec4(1.0, 1.0, 0.0, 0.0);
    vec4 features = vec4(repeats, 0.0, 0.0, 0.0);
    vec4 mapping = vec4(0.0);
    vec4 eating = vec4(0.0);
    vec4 halo = vec4(0.0);
    // A plain quad without a rim ends where the picture does.
    vec2 uncut = 1.0 - sign(head.xy);
    if (head.w > 0.5) {
        motion = driftlessPart(style, 9.0);
        features = driftlessPart(style, 10.0);
        mapping = driftlessPart(style, 11.0);
        eating = driftlessPart(style, 12.0);
        halo = driftlessPart(style, 13.0);
        uncut = vec2(features.w, 0.0);
    }
    float smoothing = driftlessPart(style, 2.0).w;
    vec2 wraps = features.xy;
    float hasMask = features.z;
    float warp = mapping.x;
    float bands = mapping.y;
    float alphaGain = mapping.z;
    bool erodes = mapping.w > 0.0;
    bool byNoise = eating.x > 0.0;

    vec2 scatter = timing.y * vec2(1.0, 61.0);
    vec2 warped = place;
    if (warp > 0.0) {
        vec4 ripples = driftlessPart(style, 14.0);
        vec2 noisePlace = place * ripples.xy + ripples.zw * timing.x + scatter;
        mat4 push = driftlessSample(style, 5.0, 0.0, noisePlace, pixels, vec2(1.0), false);
        warped += (push[0].gb * 2.0 - 1.0) * warp;
    }
    vec2 flowed = warped * motion.xy + motion.zw * timing.x;
    vec2 maskWraps = vec2(repeats, 0.0);

    // The quad is larger than the picture if there is a halo or a warp.
    vec2 inside = max(driftlessInside(mix(warped, place, hasMask), pixel * smoothing), uncut);

    bool sloped = bands > 0.0 || (erodes && !byNoise);
    mat4 texel = driftlessFrames(style, 1.0, frames, flowed, pixels / motion.xyxy, wraps, sloped);
    if (hasMask > 0.0) {
        mat4 mask = driftlessSample(style, 3.0, 0.0, place, pixels, maskWraps, sloped);
        texel = mat4(texel[0] * mask[0].a, texel[1] * mask[0].a + texel[0] * mask[1].a,
                     texel[2] * mask[0].a + texel[0] * mask[2].a, vec4(0.0));
    }

    vec4 color = texel[0];
    if (alphaGain > 0.0) {
        vec4 grayWeights = vec4(0.299, 0.587, 0.114, 0.0);
        float gray = dot(color, grayWeights) + own.y;
        float index = gray * 63.0;
        if (bands > 0.0) {
            float border = floor(gray * bands + 0.5);
            float bandEdge = clamp(driftlessSlope(texel, grayWeights) * bands * smoothing, 0.0001, 1.0);
            index = border - 1.0 + clamp((gray * bands - border) / bandEdge + 0.5, 0.0, 1.0);
        }
        color = driftlessRamp(style, clamp(index, 0.0, 63.0)) * min(color.a * alphaGain, 1.0);
    }
    color.rgb *= tint.rgb;

    float haloLeft = 1.0;
    if (erodes) {
        vec4 weights = driftlessPart(style, 15.0);
        vec4 edgeColor = driftlessPart(style, 16.0);
        mat4 eaten = texel;
        if (byNoise)
            eaten = driftlessSample(style, 5.0, 0.0, place * eating.xy + scatter, pixels / eating.xyxy, vec2(1.0), true);
        float source = dot(eaten[0], weights);
        float width = max(max(eating.z, driftlessSlope(eaten, weights) * smoothing), 0.0001);
        // At an erosion of 0 nothing is eaten or edged, and at 1 nothing is left.
        float depth = (source - own.x * (1.0 + eating.w)) / width + 1.0 - own.x;
        float left = clamp(depth + eating.w / width, 0.0, 1.0);
        float edge = (left - clamp(depth, 0.0, 1.0)) * edgeColor.a;
        color = color * (left - edge) + vec4(edgeColor.rgb, 1.0) * (color.a * edge);
        haloLeft = clamp(source * (byNoise ? 1.0 : inside.x * inside.y) + 1.0 - 2.0 * own.x, 0.0, 1.0);
    }
    color *= inside.x * inside.y;

    if (halo.z > 0.0) {
        vec4 glowColor = driftlessPart(style, 17.0);
        vec2 haloPlace = (mix(flowed, place, hasMask) + halo.xy) / (1.0 + 2.0 * halo.xy);
        vec2 within = max(inside, sign(halo.xy));
        vec2 haloWraps = mix(wraps, maskWraps, hasMask) * (1.0 - sign(halo.xy));
        mat4 blurred = driftlessFrames(style, 7.0, frames * (1.0 - hasMask), haloPlace, pixels, haloWraps, false);
        float root = blurred[0].a * haloLeft;
        float density = root * root * halo.z;
        float glow = density / sqrt(1.0 + density * density) * glowColor.a * within.x * within.y;
        color += vec4(glowColor.rgb * tint.rgb, 1.0) * (glow * (1.0 - color.a));
    }

    // Light past full spills into the other channels.
    color *= vec4(vec3(own.z), max(own.z, 1.0));
    color.rgb += vec3(0.25 * max(max(color.r, max(color.g, color.b)) - 1.0, 0.0));
    return min(color, 1.0);
}

// `uv` is measured from the picture's middle, in the units of its size.
vec4 driftlessFragment(vec2 uv, vec2 uvPerX, vec2 uvPerY, vec4 tint, mat4 values) {
    float styleRow = floor((values[0].z + 0.5) / 1024.0);
    vec2 style = vec2(floor(values[0].z + 0.5) - 1024.0 * styleRow, styleRow);
    vec3 frames = vec3(floor(values[1].xy + 0.5), values[0].w);

    vec2 perPixel = vec2(length(vec2(uvPerX.x, uvPerY.x)), length(vec2(uvPerX.y, uvPerY.y)));
    // The two triangles of a strip's segment are skewed in different ways, and measure a pixel alike only along its
    // ribs. That takes a u that changes.
    if (values[3].x == 0.0 && perPixel.x > 0.05 * perPixel.y)
        perPixel = vec2(abs(uvPerX.x * uvPerY.y - uvPerX.y * uvPerY.x) / perPixel.x);
    perPixel = max(perPixel, 1.0e-15);

    // What is thinner than a pixel is drawn a pixel wide, and fainter. The quad has room for no more than `rim`.
    vec2 rim = min(perPixel, values[3].xy);
    vec2 size = max(max(values[0].xy, rim), 1.0e-15);
    vec2 faded = values[0].xy / size;
    vec2 place = uv / size + 0.5;
    vec2 pixel = (rim + perPixel * (1.0 - sign(rim))) / size;
    vec4 pixels = driftlessSteps(size / perPixel);

    vec4 color = driftlessShade(style, values[3], frames, place, pixels, pixel, tint, values[2].xyz, values[1].zw);
    color *= tint.a * faded.x * faded.y;
    color.a *= 1.0 - values[2].w;
    return color;
}
