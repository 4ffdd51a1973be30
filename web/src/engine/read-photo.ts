/** Tells a picture of a game from other files, and makes the copy of it that the page shows. */
import { Refusal, type Library } from "lightsout/engine";
import { bitmapOf, bytesOf } from "./blobs";
import { checkClaimedSize, checkPixels, isPng } from "./decode";
import { formatOf, PICTURE_FORMATS } from "./reader";

export interface Photo {
  /** A PNG or a JPEG, for the library to read. */
  readonly data: Uint8Array<ArrayBuffer>;
  readonly width: number;
  readonly height: number;
  /** The picture, perhaps scaled down. */
  readonly shown: ImageBitmap;
  /** It came as a PNG, and so could be one pixel a light. */
  readonly exact: boolean;
}

/** As for the command, a PNG up to this size is expected to be one pixel a light. */
const PLAIN_SIDE = 64;
const LONGEST_SHOWN = 2000;

function drawn(image: ImageBitmap, scale: number): OffscreenCanvas {
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  return canvas;
}

function libraryReads(library: Library, data: Uint8Array): boolean {
  try {
    return PICTURE_FORMATS.has(formatOf(library, [], data));
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** Null for what is no such picture, or is broken: the reader then says why. */
export async function openPhoto(library: Library, file: Blob): Promise<Photo | null> {
  const data = await bytesOf(file);
  const known = libraryReads(library, data);
  // Phones also save WebP, AVIF and HEIC, which the browser may know.
  if (!known && !/^image\/(?!png|jpeg)/.test(file.type)) return null;
  checkClaimedSize(data);
  const image = await bitmapOf(file).catch(() => null);
  if (!image) return null;
  const { width, height } = image;
  checkPixels(width * height);
  const longer = Math.max(width, height);
  const exact = isPng(data);
  if (exact && longer <= PLAIN_SIDE) return null;
  return {
    data: known ? data : await bytesOf(await drawn(image, 1).convertToBlob()),
    width,
    height,
    shown: drawn(image, Math.min(1, LONGEST_SHOWN / longer)).transferToImageBitmap(),
    exact,
  };
}
