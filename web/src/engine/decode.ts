/** The browser's picture decoders, feeding the library, which knows what the pixels mean. */
import { Refusal, type Decoder, type Library } from "lightsout/engine";
import { _ } from "../i18n";
import { bitmapOf } from "./blobs";

/** A 48-megapixel photo fits. */
const MOST_PIXELS = 50_000_000;
const [WIDTH_AT, HEIGHT_AT, SIZE_END] = [16, 20, 24];
const PNG_FIRST_BYTE = 0x89;

async function pixelsOf(data: Uint8Array<ArrayBuffer>): Promise<ImageData | undefined> {
  const exact = { colorSpaceConversion: "none", premultiplyAlpha: "none" } as const;
  const bitmap = await bitmapOf(data, exact);
  const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
  context?.drawImage(bitmap, 0, 0);
  return context?.getImageData(0, 0, bitmap.width, bitmap.height);
}

export function checkPixels(count: number): void {
  if (count <= MOST_PIXELS) return;
  throw new Refusal(_("the page takes pictures of up to %s pixels", MOST_PIXELS));
}

export const isPng = (file: Uint8Array) => file.length >= SIZE_END && file[0] === PNG_FIRST_BYTE;

/** A small PNG can claim a size that would take all the memory. */
export function checkClaimedSize(file: Uint8Array): void {
  const header = new DataView(file.buffer, file.byteOffset, file.length);
  if (isPng(file)) checkPixels(header.getUint32(WIDTH_AT) * header.getUint32(HEIGHT_AT));
}

/** The library cannot wait for the browser, so the picture is decoded beforehand. Call this once
 * the library has seen the file with no decoder, and so checked the size that it claims. */
export async function pictureDecoder(
  library: Library,
  file: Uint8Array<ArrayBuffer>,
): Promise<Decoder> {
  checkClaimedSize(file);
  const image = await pixelsOf(file).catch(() => undefined);
  return (_data, sink) => {
    if (!image) throw new Error(_("this browser cannot decode it"));
    const { width, height, data } = image;
    const rgba = library.put(new Uint8Array(data.buffer));
    library.c.lightsout_put_pixels(sink, width, height, 0, 1, width * height, rgba);
  };
}
