/** Keeps a card under the finger while what is above it changes height. It holds until the user
 * turns to something else, and not for a set time, since an answer can take any time to come. */

const TURNING_AWAY = ["pointerdown", "keydown", "paste", "drop", "popstate"];

/** `top` is where on the screen the card belongs, and `scroll` where the page was left for that. */
let held: { card: HTMLElement; top: number; scroll: number } | null = null;
let lastCard: HTMLElement | null = null;

/** A tap can come before the next frame, so each change is made up for as it happens. */
const changes = new MutationObserver(follow);

function release(): void {
  held = null;
  changes.disconnect();
  document.body.style.overflowAnchor = "";
}

/** It scrolls, and where the page begins or ends too soon for that, pads it. */
function follow(): void {
  if (!held?.card.isConnected || Math.abs(scrollY - held.scroll) >= 1) {
    release();
    return;
  }
  const { card } = held;
  const { style } = document.body;
  const shift = card.getBoundingClientRect().top - held.top;
  const unpadded = scrollY + shift - parseFloat(card.style.marginTop || "0");
  // Some browsers would make up for the same change again.
  style.overflowAnchor = "none";
  style.minHeight = `${Math.max(scrollY, unpadded) + innerHeight}px`;
  if (Math.abs(shift) >= 1) {
    card.style.marginTop = `${Math.max(0, -unpadded)}px`;
    scrollTo(0, Math.max(0, unpadded));
    held.scroll = scrollY;
  }
  changes.takeRecords();
}

/** The padding stays until a click, because taking it away moves what is being aimed at. */
function leave(event: Event): void {
  if (!lastCard || event.composedPath().includes(lastCard)) return;
  release();
  if (event.type !== "click") return;
  lastCard.style.marginTop = document.body.style.minHeight = "";
  lastCard = null;
}

/** For a card's `onClickCapture`. */
export function holdSteady({ currentTarget: card }: { currentTarget: HTMLElement }): void {
  follow();
  // Scrolling is rounded, so a run of taps keeps its first place, or the errors would add up.
  held ??= { card, top: card.getBoundingClientRect().top, scroll: scrollY };
  lastCard = card;
  for (const type of [...TURNING_AWAY, "click"]) addEventListener(type, leave, { capture: true });
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  changes.observe(document.body, everything);
  follow();
}
