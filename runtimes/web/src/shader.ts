import { DriftlessError } from "./errors.ts";
import { tableWidth } from "./mesh.ts";
import type { Runtime } from "./runtime.ts";

/** @internal */
export type Context = WebGL2RenderingContext | WebGLRenderingContext;

/** @internal */
export function isWebGl2(gl: Context): gl is WebGL2RenderingContext {
  return "texStorage2D" in gl;
}

// The sources are GLSL ES 1.00, which is all that Phaser's context takes. These lines make them 3.00.
const preludes = {
  vertex: ["", "#version 300 es\n#define attribute in\n#define varying out\n#define texture2D texture"],
  fragment: [
    "#extension GL_OES_standard_derivatives : enable\n#define fragmentColor gl_FragColor",
    "#version 300 es\n#define varying in\n#define texture2D texture\nout highp vec4 fragmentColor;",
  ],
} as const;

const common = `
precision highp float;
precision highp int;
uniform highp sampler2D table;
uniform float tableRows;
varying vec2 texel;
varying vec4 shade;
varying mat4 values;
vec4 driftlessTable(vec2 at) { return texture2D(table, (at + 0.5) / vec2(${tableWidth}.0, tableRows)); }
`;

const vertexSource = (functions: string): string => `
${functions}
uniform mat3 transform;
attribute vec2 position;
attribute vec2 uv;
attribute vec4 color;
attribute vec3 data;
void main() {
  texel = uv;
  shade = color;
  values = driftlessVertex(data);
  gl_Position = vec4((transform * vec3(position, 1.0)).xy, 0.0, 1.0);
}`;

const fragmentSource = (functions: string): string => `
uniform highp sampler2D atlas;
uniform vec2 atlasSize;
uniform vec4 tint;
vec4 driftlessAtlas(vec2 at) { return texture2D(atlas, at / atlasSize); }
${functions}
void main() { fragmentColor = tint * driftlessFragment(texel, dFdx(texel), dFdy(texel), shade, values); }`;

/** In the order of their locations. @internal */
export const attributes = [
  { name: "position", size: 2, offset: 0 },
  { name: "uv", size: 2, offset: 8 },
  { name: "color", size: 4, offset: 16 },
  { name: "data", size: 3, offset: 20 },
] as const;

/** @internal */
export function linkProgram(gl: Context, vertex: string, fragment: string): WebGLProgram {
  const program = gl.createProgram();
  const stages = [
    [gl.VERTEX_SHADER, vertex],
    [gl.FRAGMENT_SHADER, fragment],
  ] as const;
  const shaders = stages.flatMap(([stage, source]) => {
    const shader = gl.createShader(stage);
    if (!shader) return [];
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    return shader;
  });
  attributes.forEach(({ name }, location) => {
    gl.bindAttribLocation(program, location, name);
  });
  gl.linkProgram(program);
  const log = [...shaders.map((shader) => gl.getShaderInfoLog(shader)), gl.getProgramInfoLog(program)].join(
    "",
  );
  for (const shader of shaders) gl.deleteShader(shader);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost()) {
    gl.deleteProgram(program);
    throw new DriftlessError("graphics", `The shader does not compile: ${log}`);
  }
  return program;
}

/** The runtime's reference shader, with a tint. @internal */
export function linkEffectProgram(gl: Context, runtime: Runtime): WebGLProgram {
  const functions = (part: number): string =>
    runtime.text(runtime.i32(runtime.check(runtime.call.driftless_shader(part, runtime.output))));
  const version = isWebGl2(gl) ? 1 : 0;
  return linkProgram(
    gl,
    preludes.vertex[version] + common + vertexSource(functions(2)),
    preludes.fragment[version] + common + fragmentSource(functions(3)),
  );
}
