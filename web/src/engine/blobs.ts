/** WebKit lets no worker read a Blob when the page was opened from disk, so the page reads them. */

/** With `picture`, it is decoded. */
export interface BlobRequest {
  readonly kind: "blob";
  readonly source: Blob | Uint8Array<ArrayBuffer>;
  readonly picture?: ImageBitmapOptions;
  readonly port: MessagePort;
}

function ask<T>(source: BlobRequest["source"], picture?: ImageBitmapOptions): Promise<T> {
  const { port1, port2: port } = new MessageChannel();
  const request: BlobRequest = { kind: "blob", source, picture, port };
  self.postMessage(request, { transfer: [port] });
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }: MessageEvent<T | string>) => {
      port1.close();
      if (typeof data === "string") reject(new Error(data));
      else resolve(data);
    };
  });
}

export const bytesOf = async (blob: Blob) => new Uint8Array(await ask<ArrayBuffer>(blob));

export const bitmapOf = (source: BlobRequest["source"], options: ImageBitmapOptions = {}) =>
  ask<ImageBitmap>(source, options);

/** The page's side. */
export function serveBlob({ source, picture, port }: BlobRequest): void {
  const blob = source instanceof Blob ? source : new Blob([source]);
  (picture ? createImageBitmap(blob, picture) : blob.arrayBuffer())
    .then((result) => port.postMessage(result, [result]))
    .catch((error: unknown) => port.postMessage(String(error)));
}
