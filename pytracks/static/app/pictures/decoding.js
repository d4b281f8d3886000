/** Turns a picture's file into pixels that the engine can read, and the engine's pixels into a canvas. */

import { html } from "../../dom.js";
import { Refusal } from "../server.js";

const BYTES_AT_ONCE = 30_000; // As arguments of one call.

/** @param {File} file */
export function isPicture(file) {
  return file.type.startsWith("image/") && !file.type.includes("svg");
}

/**
 * The picture on white, shrunk to the size that the reader works at, with three bytes to a pixel in base 64.
 * @param {File} file
 * @param {Setup["limits"]} limits
 */
export async function decode(file, limits) {
  const image = await load(file);
  const area = image.naturalWidth * image.naturalHeight;
  if (area > limits.pixels) throw new Refusal(`the picture is over the limit of ${limits.pixels / 1e6} megapixels`);
  const scale = Math.min(1, Math.sqrt(limits.working_pixels / area));
  const [width, height] = [image.naturalWidth, image.naturalHeight].map((side) => Math.floor(side * scale) || 1);
  const context = contextOf(width, height);
  context.fillStyle = "#fff";
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, width, height);
  const { data } = context.getImageData(0, 0, width, height);
  const rgb = new Uint8Array(width * height * 3);
  for (let index = 0; index < rgb.length; index++) rgb[index] = data[index + Math.floor(index / 3)];
  let bytes = "";
  for (let start = 0; start < rgb.length; start += BYTES_AT_ONCE) {
    bytes += Reflect.apply(String.fromCharCode, null, rgb.subarray(start, start + BYTES_AT_ONCE));
  }
  return { width, height, pixels: btoa(bytes) };
}

/** @param {Reading["picture"]} picture */
export function canvasOf({ width, height, pixels }) {
  const [context, rgb, image] = [contextOf(width, height), atob(pixels), new ImageData(width, height)];
  image.data.fill(255);
  for (let index = 0; index < rgb.length; index++) image.data[index + Math.floor(index / 3)] = rgb.charCodeAt(index);
  context.putImageData(image, 0, 0);
  return context.canvas;
}

/**
 * Loading tells a picture's size. The browser does not decode it until it is drawn.
 * @param {File} file
 * @returns {Promise<HTMLImageElement>}
 */
function load(file) {
  const image = html("img", { src: URL.createObjectURL(file) });
  return new Promise((give, fail) => {
    image.onload = () => give(image);
    image.onerror = () => fail(new Refusal("the picture is damaged, or is not a PNG, JPEG, WebP or GIF"));
  }).finally(() => URL.revokeObjectURL(image.src));
}

/** @type {(width: number, height: number) => CanvasRenderingContext2D} */
function contextOf(width, height) {
  return /** @type {CanvasRenderingContext2D} */ (html("canvas", { width, height }).getContext("2d"));
}
