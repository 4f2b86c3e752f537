// What differs between the site and the single file, and where the site's other pages are.

import { language } from "./language";

export { version as VERSION } from "../../../package.json";

export const SINGLE_FILE = "percentlens.html";

/** It has no other pages. It makes no links either, since they would hold its path on the user's disk. */
export const IS_SINGLE_FILE = import.meta.env.MODE === "single";

/** From the site's root. `name` is a lesson, or `ascii`. */
export const staticPage = (name: string, tongue = language()): string => `${tongue}/${name}.html`;
