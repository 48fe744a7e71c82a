import type { Transform } from "./values.ts";

/** Takes (x, y) to (a x + c y + tx, b x + d y + ty). The matrices of PixiJS and Phaser will do. */
export interface Matrix {
  a: number;
  b: number;
  c: number;
  d: number;
  tx: number;
  ty: number;
}

/** @internal */
export const identity: Matrix = { a: 1, b: 0, c: 0, d: 1, tx: 0, ty: 0 };

/** Applies the last one first. @internal */
export function product(...matrices: Matrix[]): Matrix {
  return matrices.reduce((m, n) => ({
    a: m.a * n.a + m.c * n.b,
    b: m.b * n.a + m.d * n.b,
    c: m.a * n.c + m.c * n.d,
    d: m.b * n.c + m.d * n.d,
    tx: m.a * n.tx + m.c * n.ty + m.tx,
    ty: m.b * n.tx + m.d * n.ty + m.ty,
  }));
}

/** @internal */
export function determinant({ a, b, c, d }: Matrix): number {
  return a * d - b * c;
}

/** The matrix that undoes a transform. @internal */
export function undoing({ x, y, degrees, scale, flipX, flipY }: Required<Transform>): Matrix {
  const cos = Math.cos((degrees * Math.PI) / 180);
  const sin = Math.sin((degrees * Math.PI) / 180);
  return product(
    { ...identity, a: (flipX ? -1 : 1) / scale, d: (flipY ? -1 : 1) / scale },
    { ...identity, a: cos, b: -sin, c: sin, d: cos },
    { ...identity, tx: -x, ty: -y },
  );
}
