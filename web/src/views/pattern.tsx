/** Which cells a press reaches: a named pattern, or a stencil drawn by hand. */
import { useMemo } from "preact/hooks";
import { Board } from "../board/board";
import { extentOf, outlineOf, tilingOf } from "../board/tiling";
import { Choices } from "../controls/choices";
import { Stepper, TextField } from "../controls/fields";
import { limit, reach, table } from "../engine/moves";
import { _ } from "../i18n";
import { blank } from "../puzzle/puzzle";
import { change } from "../state/changes";

const PREVIEW_SIDE = 5;
const MAX_RADIUS = 7;
const CUSTOM = "custom";

/** What the pattern reaches from the middle of a square with an odd side. */
function footprint(pattern: string, side: number): Uint8Array {
  const square = { ...blank(side, side), pattern, states: limit("states") };
  const reached = new Set(reach(square, (side * side - 1) / 2));
  return square.start.map((_state, at) => Number(reached.has(at)));
}

function stencilText(cells: Uint8Array, side: number): string {
  const row = (_unset: unknown, at: number) => cells.subarray(at * side, (at + 1) * side).join("");
  return Array.from({ length: side }, row).join("/");
}

function Preview({ pattern }: { pattern: string }) {
  const cells = useMemo(() => footprint(pattern, PREVIEW_SIDE), [pattern]);
  const tiling = tilingOf(pattern);
  const shape = (on: number, at: number) => {
    const [row, col, look] = [Math.floor(at / PREVIEW_SIDE), at % PREVIEW_SIDE, on ? "on" : ""];
    if (tiling) return <polygon class={look} points={outlineOf(tiling, row, col)} />;
    return <rect width={0.8} height={0.8} rx={0.2} class={look} x={col} y={row} />;
  };
  const [width, height] = extentOf(tiling, PREVIEW_SIDE, PREVIEW_SIDE);
  return (
    <svg
      class="preview"
      viewBox={`0 0 ${width} ${height}`}
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      {Array.from(cells, shape)}
    </svg>
  );
}

const setPattern = (pattern: string) => change((board) => ({ ...board, pattern }));
const setStencil = (from: string, side: number) =>
  setPattern(stencilText(footprint(from, side), side));

function Stencil({ pattern }: { pattern: string }) {
  // The drawing has on and off only, and a tap on it would lose any other steps.
  if (/[^01/]/.test(pattern)) return null;
  const rows = pattern.split("/");
  const side = Math.max(3, rows.length | 1, (rows[0]?.length ?? 0) | 1);
  if (side > 2 * MAX_RADIUS + 1) return null;
  const lights = footprint(pattern, side);
  const flip = (at: number) =>
    setPattern(
      stencilText(
        lights.map((on, each) => (each === at ? 1 - on : on)),
        side,
      ),
    );
  return (
    <div class="stencil">
      <div class="device">
        <Board
          scene={{
            title: _("What a press in the middle reaches"),
            cols: side,
            count: side * side,
            states: 2,
            lights,
          }}
          onTap={flip}
        />
      </div>
      <Stepper
        label={_("Reach")}
        value={(side - 1) / 2}
        least={1}
        most={MAX_RADIUS}
        onChange={(radius) => setStencil(pattern, 2 * Number(radius) + 1)}
      />
    </div>
  );
}

export function Pattern({ pattern }: { pattern: string }) {
  const named = table("patterns");
  const custom = !named.some(({ name }) => name === pattern);
  const choices = named.map(({ name: value, title: label }) => ({
    value,
    label,
    picture: <Preview pattern={value} />,
  }));
  const own = {
    value: CUSTOM,
    label: _("Own"),
    picture: <Preview pattern={custom ? pattern : "010/011/000"} />,
  };
  return (
    <div class="field">
      <span aria-hidden="true">{_("A press reaches")}</span>
      <Choices
        look="tiles"
        label={_("A press reaches")}
        choices={[...choices, own]}
        value={custom ? CUSTOM : pattern}
        onChange={(value) =>
          value === CUSTOM ? setStencil(pattern, PREVIEW_SIDE) : setPattern(value)
        }
      />
      {custom && <Stencil pattern={pattern} />}
      {custom && <TextField label={_("Steps, row by row")} value={pattern} onChange={setPattern} />}
    </div>
  );
}
