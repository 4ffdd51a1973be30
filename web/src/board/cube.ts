/** The toy cube, whose six faces are the rows of its layout, drawn unfolded. */
import type { Puzzle } from "../puzzle/puzzle";

const [SIDE, FACE, FACES] = [3, 9, 6];
/** Up; left, front, right, back; down. */
const NET = [" 0  ", "1234", " 5  "];
const COLS = 4 * SIDE;

export const CUBE_NET = {
  cols: COLS,
  spots: Array.from({ length: NET.length * SIDE * COLS }, (_unset, spot) => {
    const [row, col] = [Math.floor(spot / COLS), spot % COLS];
    const face = NET[Math.floor(row / SIDE)]?.[Math.floor(col / SIDE)] ?? " ";
    return face === " " ? -1 : Number(face) * FACE + (row % SIDE) * SIDE + (col % SIDE);
  }),
};

/** Known by its shape and one corner, which reaches over to the left and back faces. */
export const isCube = ({ rows, cols, buttons }: Puzzle) =>
  rows === FACES && cols === FACE && buttons?.[0]?.join() === "0,1,3,9,38";
