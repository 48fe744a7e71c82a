// The body of Driftless's vertex shader. Before it, define
//
//     vec4 driftlessTable(vec2 texel)   the table's texel in this column and row
//
// Hand driftlessVertex(data) on to the fragment shader, with the vertex's own uv and color.

// `data` is the place of a record in the table, and the width and height of the picture. core/render/mesh/table.h
// describes the records.
mat4 driftlessVertex(vec3 data) {
    float row = floor((data.x + 0.5) / 1024.0);
    vec2 record = vec2(data.x - 1024.0 * row, row);
    vec4 frames = driftlessTable(record);
    vec4 timing = driftlessTable(record + vec2(2.0, 0.0));
    float styleRow = floor((frames.x + 0.5) / 1024.0);
    return mat4(vec4(data.yz, frames.xw), vec4(frames.yz, timing.xy), driftlessTable(record + vec2(1.0, 0.0)),
                driftlessTable(vec2(frames.x - 1024.0 * styleRow, styleRow)));
}
