import { join } from "node:path";

export const web = join(import.meta.dirname, "..");
export const root = join(web, "../..");
export const output = join(root, "build-web");
export const presetFolder = join(root, "resources/presets");
