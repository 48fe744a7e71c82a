import { linkProgram } from "./shader.ts";

const vertex = `#version 300 es
void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }`;

const fragment = `#version 300 es
precision highp float;
uniform sampler2D picture;
uniform ivec2 corner;
out vec4 color;
void main() {
  color = texelFetch(picture, ivec2(gl_FragCoord.xy) - corner, 0);
  color.a = max(max(color.r, color.g), max(color.b, color.a));
}`;

/**
 * Added light has no alpha, and WebGL leaves it open what a browser makes of such pixels. The result raises the alpha in the viewport to the
 * brightest channel, as an export on a clear background does. It ends with its context. @internal
 */
export function createLightAlphaPass(
  gl: WebGL2RenderingContext,
): (bottom: number, width: number, height: number) => void {
  const program = linkProgram(gl, vertex, fragment);
  const corner = gl.getUniformLocation(program, "corner");
  const picture = gl.createTexture();
  return (bottom, width, height) => {
    gl.activeTexture(gl.TEXTURE0);
    gl.bindTexture(gl.TEXTURE_2D, picture);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
    gl.copyTexImage2D(gl.TEXTURE_2D, 0, gl.RGBA, 0, bottom, width, height, 0);
    gl.useProgram(program);
    gl.uniform2i(corner, 0, bottom);
    gl.disable(gl.BLEND);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  };
}
