// One process for all, so that the package is installed and Chromium is started once.

import { after } from "node:test";
import { closeChromium } from "./chromium.ts";
import "./core.test.ts";
import "./engines.test.ts";
import "./element.test.ts";
import "./pages.test.ts";
import "./manual.test.ts";

after(closeChromium);
