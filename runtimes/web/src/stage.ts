import { createLightAlphaPass } from "./light_alpha.ts";
import type { Drawable } from "./mesh.ts";
import { Renderer } from "./renderer.ts";
import type { Bounds } from "./values.ts";

/** An element that is in the document. @internal */
export interface Actor {
  /** Whether it needs another frame. */
  onFrame(seconds: number): boolean;
  redraw(): void;
}

/** A longer pause, as in a hidden tab, is left out. */
const longestFrame = 0.1;

/** A page gets only about 16 WebGL contexts, so all elements draw with one, and copy the picture. @internal */
class Stage {
  readonly #actors = new Set<Actor>();
  #graphics?: { gl: WebGL2RenderingContext; renderer: Renderer };
  #giveLightAlpha?: ReturnType<typeof createLightAlphaPass>;
  #requested = false;
  #lastTime?: number;

  enter(actor: Actor): void {
    this.#actors.add(actor);
  }

  leave(actor: Actor): void {
    this.#actors.delete(actor);
    this.requestFrame();
  }

  requestFrame(): void {
    if (!this.#requested) requestAnimationFrame(this.#onFrame);
    this.#requested = true;
  }

  /** `background` is premultiplied. While the context is lost, the old picture stays. */
  paint(
    target: CanvasRenderingContext2D,
    source: Drawable,
    view: Bounds,
    background: readonly number[],
  ): void {
    const { gl, renderer } = (this.#graphics ??= this.#createGraphics());
    if (gl.isContextLost()) return;
    const { width, height } = target.canvas;
    const { canvas } = gl;
    if (canvas.width < width) canvas.width = width;
    if (canvas.height < height) canvas.height = height;
    const [red = 0, green = 0, blue = 0, alpha = 0] = background;
    // The top left corner of the canvas, whose rows WebGL counts from the bottom.
    const bottom = gl.drawingBufferHeight - height;
    gl.viewport(0, bottom, width, height);
    gl.enable(gl.SCISSOR_TEST);
    gl.scissor(0, bottom, width, height);
    gl.clearColor(red, green, blue, alpha);
    gl.clear(gl.COLOR_BUFFER_BIT);
    renderer.draw(source, view);
    if (alpha < 1) (this.#giveLightAlpha ??= createLightAlphaPass(gl))(bottom, width, height);
    target.clearRect(0, 0, width, height);
    target.drawImage(canvas, 0, 0, width, height, 0, 0, width, height);
  }

  #createGraphics(): { gl: WebGL2RenderingContext; renderer: Renderer } {
    const canvas = document.createElement("canvas");
    const gl = canvas.getContext("webgl2", { antialias: false, depth: false });
    const renderer = new Renderer(gl);
    canvas.addEventListener("webglcontextrestored", () => {
      this.#giveLightAlpha = undefined;
      for (const actor of this.#actors) actor.redraw();
    });
    return { gl: gl as WebGL2RenderingContext, renderer };
  }

  readonly #onFrame = (time: number): void => {
    this.#requested = false;
    const seconds = Math.min((time - (this.#lastTime ?? time)) / 1000, longestFrame);
    const goOn = [...this.#actors].filter((actor) => actor.onFrame(seconds)).length > 0;
    this.#lastTime = goOn ? time : undefined;
    if (goOn) this.requestFrame();
    if (this.#actors.size === 0 && this.#graphics) {
      this.#graphics.renderer.destroy();
      this.#graphics.gl.getExtension("WEBGL_lose_context")?.loseContext();
      this.#graphics = this.#giveLightAlpha = undefined;
    }
  };
}

/** @internal */
export const stage = new Stage();
