/** Keeps a card under the finger while what is above it changes height. */

/** An answer that comes later than this is no longer part of a run of taps. */
const HOLD_MS = 3000;

/** `place` is how far down the page the card was last seen. */
let held: { card: HTMLElement; place: number; until: number } | null = null;
let frame = 0;

const placeOf = (card: HTMLElement) => card.getBoundingClientRect().top + scrollY;

/** It scrolls, and where the page begins or ends too soon for that, pads it. */
function follow(): void {
  const { style } = document.body;
  cancelAnimationFrame(frame);
  if (!held?.card.isConnected || performance.now() > held.until) {
    style.overflowAnchor = style.minHeight = "";
    return;
  }
  const { card } = held;
  const shift = placeOf(card) - held.place;
  const unpadded = scrollY + shift - parseFloat(card.style.marginTop || "0");
  // Some browsers would make up for the same change again.
  style.overflowAnchor = "none";
  style.minHeight = `${Math.max(scrollY, unpadded) + innerHeight}px`;
  if (Math.abs(shift) >= 1) {
    card.style.marginTop = `${Math.max(0, -unpadded)}px`;
    scrollTo(0, Math.max(0, unpadded));
    held.place = placeOf(card);
  }
  frame = requestAnimationFrame(follow);
}

function releaseOnOtherClick(event: MouseEvent): void {
  if (!held || event.composedPath().includes(held.card)) return;
  held.card.style.marginTop = "";
  held = null;
}

/** For a card's `onClickCapture`. */
export function holdSteady({ currentTarget: card }: { currentTarget: HTMLElement }): void {
  // A change since the last frame is still to be made up for.
  follow();
  held = { card, place: placeOf(card), until: performance.now() + HOLD_MS };
  addEventListener("click", releaseOnOtherClick, { capture: true });
  follow();
}
