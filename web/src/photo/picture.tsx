/** A part of the picture, with whatever is laid over it. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Photo } from "../engine/read-photo";
import type { Box } from "./geometry";

const LONGER_SIDE = 1000;

interface Props {
  photo: Photo;
  view: Box;
  children: ComponentChildren;
}

export function Picture({ photo, view, children }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { x, y, width, height } = view;
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    const scale = LONGER_SIDE / Math.max(width, height);
    context.canvas.width = Math.ceil(width * scale);
    context.canvas.height = Math.ceil(height * scale);
    context.scale(scale, scale);
    context.drawImage(photo.shown, -x, -y, photo.width, photo.height);
  }, [photo, x, y, width, height]);
  return (
    <div class="photo" style={{ "--ratio": width / height }}>
      <canvas ref={canvas} aria-hidden="true" />
      {children}
    </div>
  );
}
