import { DriftlessError, messageOf } from "./errors.ts";
import type { Pixels } from "./mesh.ts";

interface FileSystem {
  readFile(file: string | URL): Promise<Uint8Array<ArrayBuffer>>;
}

/** @internal */
export interface FetchedFile {
  bytes: Uint8Array<ArrayBuffer>;
  /** Where it came from after any redirect, or its path on the disk. */
  address: string;
}

/** From the network, or in node also from the disk. @internal */
export async function fetchFile(address: string | URL, init?: RequestInit): Promise<FetchedFile> {
  const name = String(address);
  try {
    if ("process" in globalThis && !("location" in globalThis) && !/^(https?|data|blob):/.test(name)) {
      // A bundler would look for a module whose name it can see.
      const module = ["node:fs", "promises"].join("/");
      const files = (await import(/* @vite-ignore */ /* webpackIgnore: true */ module)) as FileSystem;
      return { bytes: await files.readFile(name.startsWith("file:") ? new URL(name) : name), address: name };
    }
    const response = await fetch(address, init);
    if (!response.ok) throw new Error(`the server answered ${response.status} ${response.statusText}`.trim());
    return { bytes: new Uint8Array(await response.arrayBuffer()), address: response.url };
  } catch (cause) {
    throw new DriftlessError("load", `Cannot load ${name}: ${messageOf(cause)}`, { cause });
  }
}

/** An image file's pixels, upright and without color management, as the editor reads them. */
export async function decodeImage(file: Blob): Promise<Pixels> {
  const bitmap = await createImageBitmap(file, { colorSpaceConversion: "none" });
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  context?.drawImage(bitmap, 0, 0);
  bitmap.close();
  if (!context) throw new DriftlessError("load", `An image of ${width} by ${height} pixels is too large.`);
  return context.getImageData(0, 0, width, height);
}

/**
 * An effect may come from a stranger, so its paths never lead to another origin than its own: they are file
 * names and not addresses, and no redirect is followed. @internal
 */
export async function fetchImageBeside(
  effectAddress: string,
  path: string,
  signal?: AbortSignal,
): Promise<Pixels> {
  if (/^([a-z][a-z\d+.-]*:|[\\/])/i.test(path)) {
    throw new Error("Its path does not start from the effect's folder. Pass `loadImage` to allow that.");
  }
  const address = new URL(path.split("/").map(encodeURIComponent).join("/"), effectAddress);
  const { bytes } = await fetchFile(address, { redirect: "error", signal });
  return decodeImage(new Blob([bytes]));
}
