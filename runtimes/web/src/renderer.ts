import { determinant, type Matrix } from "./affine.ts";
import { DriftlessError } from "./errors.ts";
import { type Atlas, type Batch, type Drawable, type Mesh, tableWidth } from "./mesh.ts";
import type { Runtime } from "./runtime.ts";
import { attributes, type Context, isWebGl2, linkEffectProgram } from "./shader.ts";
import type { Bounds } from "./values.ts";

interface VertexArrays {
  createVertexArray(): WebGLVertexArrayObject;
  bindVertexArray(array: WebGLVertexArrayObject | null): void;
  deleteVertexArray(array: WebGLVertexArrayObject): void;
}

/** Also turns on what else WebGL 1 lacks. */
function vertexArraysOf(gl: Context): VertexArrays {
  if (isWebGl2(gl)) return gl;
  const arrays = gl.getExtension("OES_vertex_array_object");
  const needed = ["OES_texture_float", "OES_standard_derivatives", "OES_element_index_uint"];
  if (!arrays || !needed.every((name) => gl.getExtension(name) !== null)) {
    throw new DriftlessError("graphics", `WebGL 1 needs OES_vertex_array_object, ${needed.join(", ")}.`);
  }
  return {
    createVertexArray: arrays.createVertexArrayOES.bind(arrays),
    bindVertexArray: arrays.bindVertexArrayOES.bind(arrays),
    deleteVertexArray: arrays.deleteVertexArrayOES.bind(arrays),
  };
}

function createTexture(gl: Context, filter: GLenum): WebGLTexture {
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  return texture;
}

interface UploadedPage {
  texture: WebGLTexture;
  version: number;
}

/** All that lives in one context, and ends with it. */
class Resources {
  readonly #gl: Context;
  readonly #arrays: VertexArrays;
  readonly #program: WebGLProgram;
  readonly #uniforms: Record<"transform" | "tint" | "tableRows" | "atlasSize", WebGLUniformLocation | null>;
  readonly #array: WebGLVertexArrayObject;
  readonly #vertices: WebGLBuffer;
  readonly #indices: WebGLBuffer;
  readonly #table: WebGLTexture;
  readonly #pages = new WeakMap<Atlas, UploadedPage[]>();
  /** Aborted at the end, which takes the listeners off the atlases. */
  readonly #life = new AbortController();
  readonly #atlases = new Set<WeakRef<Atlas>>();
  #indexCount = 0;

  constructor(gl: Context, runtime: Runtime) {
    this.#gl = gl;
    this.#arrays = vertexArraysOf(gl);
    const program = linkEffectProgram(gl, runtime);
    const at = (name: string): WebGLUniformLocation | null => gl.getUniformLocation(program, name);
    this.#program = program;
    this.#uniforms = {
      transform: at("transform"),
      tint: at("tint"),
      tableRows: at("tableRows"),
      atlasSize: at("atlasSize"),
    };
    gl.useProgram(program);
    gl.uniform1i(at("table"), 1);

    this.#array = this.#arrays.createVertexArray();
    this.#vertices = gl.createBuffer();
    this.#indices = gl.createBuffer();
    this.#arrays.bindVertexArray(this.#array);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#vertices);
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, this.#indices);
    attributes.forEach(({ name, size, offset }, location) => {
      const isColor = name === "color";
      gl.enableVertexAttribArray(location);
      gl.vertexAttribPointer(location, size, isColor ? gl.UNSIGNED_BYTE : gl.FLOAT, isColor, 32, offset);
    });
    gl.activeTexture(gl.TEXTURE1);
    this.#table = createTexture(gl, gl.NEAREST);
  }

  draw(mesh: Mesh, transform: number[], tint: number[]): void {
    const gl = this.#gl;
    gl.useProgram(this.#program);
    gl.uniformMatrix3fv(this.#uniforms.transform, false, transform);
    gl.uniform4fv(this.#uniforms.tint, tint);
    gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, false);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    gl.disable(gl.CULL_FACE);
    gl.enable(gl.BLEND);
    gl.blendEquation(gl.FUNC_ADD);
    this.#arrays.bindVertexArray(this.#array);
    this.#upload(mesh);
    gl.activeTexture(gl.TEXTURE0);
    for (const batch of mesh.batches) this.#drawBatch(mesh.atlas, batch);
    this.#arrays.bindVertexArray(null);
  }

  /** A lost context has freed everything itself, and its successor refuses what is not its own. */
  end(contextLives: boolean): void {
    const gl = this.#gl;
    this.#life.abort();
    if (!contextLives) return;
    for (const atlas of this.#atlases) this.#deletePages(atlas);
    gl.deleteTexture(this.#table);
    gl.deleteBuffer(this.#vertices);
    gl.deleteBuffer(this.#indices);
    this.#arrays.deleteVertexArray(this.#array);
    gl.deleteProgram(this.#program);
  }

  #upload({ vertices, indices, table }: Mesh): void {
    const gl = this.#gl;
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#vertices);
    gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.STREAM_DRAW);
    if (indices.length > this.#indexCount) {
      gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
      this.#indexCount = indices.length;
    }
    const rows = table.length / (4 * tableWidth);
    gl.activeTexture(gl.TEXTURE1);
    gl.bindTexture(gl.TEXTURE_2D, this.#table);
    gl.texImage2D(
      gl.TEXTURE_2D,
      0,
      isWebGl2(gl) ? gl.RGBA32F : gl.RGBA,
      tableWidth,
      rows,
      0,
      gl.RGBA,
      gl.FLOAT,
      table,
    );
    gl.uniform1f(this.#uniforms.tableRows, rows);
  }

  #drawBatch(atlas: Atlas, { page, blend, firstIndex, indexCount }: Batch): void {
    const gl = this.#gl;
    const { pixels, width, height, version } = atlas.page(page);
    const uploaded = (this.#pagesOf(atlas)[page] ??= { texture: createTexture(gl, gl.LINEAR), version: 0 });
    gl.bindTexture(gl.TEXTURE_2D, uploaded.texture);
    if (uploaded.version !== version) {
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
      uploaded.version = version;
    }
    gl.uniform2f(this.#uniforms.atlasSize, width, height);
    gl.blendFuncSeparate(
      blend === "multiply" ? gl.DST_COLOR : gl.ONE,
      blend === "screen" ? gl.ONE_MINUS_SRC_COLOR : gl.ONE_MINUS_SRC_ALPHA,
      gl.ONE,
      gl.ONE_MINUS_SRC_ALPHA,
    );
    gl.drawElements(gl.TRIANGLES, indexCount, gl.UNSIGNED_INT, 4 * firstIndex);
  }

  #pagesOf(atlas: Atlas): UploadedPage[] {
    let pages = this.#pages.get(atlas);
    if (!pages) {
      const reference = new WeakRef(atlas);
      this.#pages.set(atlas, (pages = []));
      this.#atlases.add(reference);
      atlas.addEventListener("destroy", this.#deletePages.bind(this, reference), {
        signal: this.#life.signal,
      });
    }
    return pages;
  }

  #deletePages(reference: WeakRef<Atlas>): void {
    const atlas = reference.deref();
    this.#atlases.delete(reference);
    if (!atlas) return;
    this.#pages.get(atlas)?.forEach(({ texture }) => {
      this.#gl.deleteTexture(texture);
    });
    this.#pages.delete(atlas);
  }
}

function matrixShowing({ minX, minY, maxX, maxY }: Bounds, yDown: boolean): Matrix {
  const a = 2 / (maxX - minX);
  const d = (yDown ? -2 : 2) / (maxY - minY);
  return { a, b: 0, c: 0, d, tx: (-a * (minX + maxX)) / 2, ty: (-d * (minY + maxY)) / 2 };
}

/** Draws instances and scenes with WebGL 2, or with WebGL 1 and its usual extensions. It outlives a lost context. */
export class Renderer {
  readonly #gl: Context;
  #resources?: Resources;

  constructor(gl: WebGL2RenderingContext | WebGLRenderingContext | null) {
    if (!gl) throw new DriftlessError("graphics", "This browser gives no WebGL context.");
    this.#gl = gl;
    gl.canvas.addEventListener("webglcontextlost", this.#onLost);
  }

  /**
   * Draws into the present framebuffer and viewport, with premultiplied colors.
   *
   * It changes the program, the vertex array, the array buffer, the texture units 0 and 1, blending, culling and
   * the two unpack flags of WebGL.
   *
   * @param view The part of the world that fills the viewport, or a matrix from the world to clip space.
   * @param tint Multiplies the four channels, so `[a, a, a, a]` fades.
   */
  draw(source: Drawable, view: Bounds | Matrix, tint: readonly number[] = [1, 1, 1, 1]): void {
    const gl = this.#gl;
    if (gl.isContextLost()) return;
    const matrix = "minX" in view ? matrixShowing(view, source.yDown) : view;
    const [, , width = 0, height = 0] = (gl.getParameter(gl.VIEWPORT) as Int32Array | null) ?? [];
    const pixelSize = 2 / Math.sqrt(Math.abs(determinant(matrix)) * width * height);
    // What is scaled to nothing, or nearly, covers no pixel.
    if (!(pixelSize / source.unitsPerMeter < 1e6)) return;
    const mesh = source.mesh(pixelSize);
    if (mesh.batches.length === 0) return;
    this.#resources ??= new Resources(gl, mesh.atlas.runtime);
    const { a, b, c, d, tx, ty } = matrix;
    const units = source.unitsPerMeter;
    this.#resources.draw(mesh, [a * units, b * units, 0, c * units, d * units, 0, tx, ty, 1], [...tint]);
  }

  /** Frees all that it holds in the context. An effect's textures are also freed with the effect. */
  destroy(): void {
    this.#gl.canvas.removeEventListener("webglcontextlost", this.#onLost);
    this.#resources?.end(true);
    this.#resources = undefined;
  }

  readonly #onLost = (event: Event): void => {
    // Or the browser would never restore it.
    event.preventDefault();
    this.#resources?.end(false);
    this.#resources = undefined;
  };
}
