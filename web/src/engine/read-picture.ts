/** PNG, by the browser's decoder and the rules of io/png_in.c. */
import { _ } from "../i18n";
import { Refusal } from "./library";
import { checkFitsPage } from "./puzzles";

const SIGNATURE_BYTES = 8;
/** A chunk has its length, its type and a checksum around its data. */
const CHUNK_OVERHEAD = 12;
const IEND = 0x49454e44;
const [WIDTH_AT, HEIGHT_AT] = [16, 20];

/** Browsers draw what they have of a file that was cut short, which would be a wrong board. */
function isWhole(png: DataView): boolean {
  let at = SIGNATURE_BYTES;
  for (; at + CHUNK_OVERHEAD <= png.byteLength; at += CHUNK_OVERHEAD + png.getUint32(at)) {
    if (png.getUint32(at + 4) === IEND) return at > HEIGHT_AT;
  }
  return false;
}

/** Below half of white's luma, once laid on white. */
function isDark([red = 0, green = 0, blue = 0, alpha = 0]: Uint8ClampedArray): boolean {
  return 2 * (255_000 - (299 * red + 587 * green + 114 * blue)) * alpha > 255_000 * 255;
}

async function decode(data: Uint8Array<ArrayBuffer>): Promise<ImageData | undefined> {
  const exact = { colorSpaceConversion: "none", premultiplyAlpha: "none" } as const;
  const bitmap = await createImageBitmap(new Blob([data], { type: "image/png" }), exact);
  const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
  context?.drawImage(bitmap, 0, 0);
  return context?.getImageData(0, 0, bitmap.width, bitmap.height);
}

export async function pictureAsPbm(
  data: Uint8Array<ArrayBuffer>,
): Promise<Uint8Array<ArrayBuffer>> {
  const unreadable = (cause: string) => new Refusal(_("the PNG picture cannot be read: %s", cause));
  const png = new DataView(data.buffer, data.byteOffset, data.length);
  if (!isWhole(png)) throw unreadable("unexpected end of file");
  checkFitsPage(png.getUint32(WIDTH_AT) * png.getUint32(HEIGHT_AT));
  const image = await decode(data).catch(() => undefined);
  if (!image) throw unreadable(_("this browser cannot decode it"));
  const { width, height, data: pixels } = image;
  const bit = (_unset: unknown, at: number) => Number(isDark(pixels.subarray(4 * at, 4 * at + 4)));
  const bits = Array.from({ length: width * height }, bit).join("");
  return new TextEncoder().encode(`P1\n${width} ${height}\n${bits}\n`);
}
