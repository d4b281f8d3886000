import { lightUp } from "./lightup.js";
import { tracks } from "./tracks.js";

/** @type {Record<string, Controls>} */
export const CONTROLS = { tracks, lightup: lightUp };
