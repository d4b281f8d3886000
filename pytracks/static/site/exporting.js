/** Pillow and ReportLab do not run here. A PNG is the SVG drawn on a canvas, and the browser prints on paper. */

import { button, byId, html } from "../dom.js";

/** @import { Send } from "../app/server.js" */

const PIXELS_TO_A_UNIT = 2;
/** Safari draws nothing on a larger canvas. */
const MOST_PIXELS = 16_000_000;

/**
 * @param {Send} send
 * @returns {Send} The same, but able to export a PNG.
 */
export function withExports(send) {
  return async (request, signal) => {
    if (request.ask !== "export" || request.format !== "png") return send(request, signal);
    const drawn = await send({ ...request, format: "svg" }, signal);
    if ("error" in drawn) return drawn;
    return { ...drawn, name: drawn.name.replace(/svg$/, "png"), type: "image/png", content: await png(drawn.content) };
  };
}

/**
 * @param {string} svg In base 64, as the result is.
 */
async function png(svg) {
  const picture = html("img", { src: `data:image/svg+xml;base64,${svg}` });
  await picture.decode();
  const { naturalWidth: width, naturalHeight: height } = picture;
  const scale = Math.min(PIXELS_TO_A_UNIT, Math.sqrt(MOST_PIXELS / (width * height)));
  const canvas = html("canvas", { width: Math.floor(width * scale), height: Math.floor(height * scale) });
  canvas.getContext("2d")?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/png").split(",")[1];
}

/** Export gains a button that prints the picture that it shows. See the print style in site.css. */
export function startPrinting() {
  byId("download").after(button("Print", () => print(), { id: "print" }));
}
