/** The board is dark in both themes, so that lights can glow. */

export const PANEL = "#171b2e";
export const DARK = "#2b3150";
export const PRESS = "#3ee6c4";
export const MARK = "#ff5c8a";
export const PALE = "#dfe3f5";

const LIT = ["#ffc53d", "#7cc4ff", "#ff9ecb", "#a5e66f", "#c9adff", "#ff9f6b", "#f2eee3"];

export const stateColour = (state: number) => LIT[(state - 1) % LIT.length] ?? DARK;
