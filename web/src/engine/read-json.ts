/** A puzzle from JSON, by the rules and messages of io/puzzle_json_in.c. */
import { _ } from "../i18n";
import { blank, buttonCount, MAX_COST, MAX_STATES, type Puzzle } from "../puzzle/puzzle";
import { FORMAT } from "../puzzle/json-out";
import { isList, isWhole, JsonDocument } from "./json-document";
import { Refusal } from "./library";
import { checkFitsPage } from "./puzzles";

const SHARED_KEYS = ["format", "states", "start", "target", "costs", "name", "par"];
const GRID_KEYS = ["rows", "cols", "pattern", "wrap", "locked"];
const WIRING_KEYS = ["buttons", "layout"];
const INT32_MAX = 2 ** 31 - 1;
const INT64_MAX = 2n ** 63n - 1n;

function checkKey(json: JsonDocument, key: string): void {
  const wired = json.members.has("buttons");
  if (SHARED_KEYS.includes(key) || (wired ? WIRING_KEYS : GRID_KEYS).includes(key)) return;
  let message = _(
    'unknown key "%s"; a puzzle has format, states, start, target, costs, name, par, and either buttons and layout, or rows, cols, pattern, wrap and locked',
    key,
  );
  if (GRID_KEYS.includes(key))
    message = _('"%s" belongs to a grid, and cannot go with "buttons"', key);
  if (WIRING_KEYS.includes(key)) message = _('"%s" needs "buttons"', key);
  throw json.fault(key, message);
}

function numbers(json: JsonDocument, key: string, items: unknown[], least: number, most: number) {
  return items.map((item, at) => {
    if (isWhole(item, least, most)) return item;
    throw json.fault(key, _("%s[%zu] must be a whole number from %u to %u", key, at, least, most));
  });
}

/** Gives the states, and the mask of nulls. */
function readLayer(json: JsonDocument, key: string, puzzle: Puzzle, takesNull: boolean) {
  const items = json.list(key, puzzle.start.length) ?? Array.from(puzzle.start, () => 0);
  const plain = items.map((item) => (takesNull ? (item ?? 0) : item));
  return [
    Uint8Array.from(numbers(json, key, plain, 0, puzzle.states - 1)),
    Uint8Array.from(items, (item) => Number(item === null)),
  ] as const;
}

function readGrid(json: JsonDocument): Puzzle {
  const [rows, cols] = [json.number("rows", 1, INT32_MAX), json.number("cols", 1, INT32_MAX)];
  if (!rows || !cols) throw new Refusal(_('a puzzle needs either "buttons", or "rows" and "cols"'));
  json.list("start", rows * cols);
  const grid = { ...blank(rows, cols), pattern: json.string("pattern") ?? "plus" };
  const wrap = json.members.has("wrap") && json.members.get("wrap");
  if (typeof wrap !== "boolean") throw json.fault("wrap", _('"wrap" must be true or false'));
  const flags = json
    .list("locked", rows * cols)
    ?.map((item) => (typeof item === "boolean" ? Number(item) : item));
  return {
    ...grid,
    wrap,
    locked: flags ? Uint8Array.from(numbers(json, "locked", flags, 0, 1)) : grid.locked,
  };
}

function readWiring(json: JsonDocument, lights: number): Puzzle {
  const lists = json.members.get("buttons");
  if (!isList(lists)) throw json.fault("buttons", _('"buttons" must be a list of lists of lights'));
  const buttons = lists.map((list, at) => {
    if (isList(list) && list.every((light) => isWhole(light, 0, lights - 1))) return list;
    throw json.fault(
      "buttons",
      _("buttons[%zu] must be a list of lights in the range 0 to %zu", at, lights - 1),
    );
  });
  const layout = json.members.has("layout") ? json.members.get("layout") : [1, lights];
  const [rows, cols] = isList(layout) && layout.length === 2 ? layout : [];
  if (isWhole(rows, 1, lights) && isWhole(cols, 1, lights) && rows * cols === lights) {
    return { ...blank(rows, cols), buttons };
  }
  throw json.fault("layout", _('"layout" must be [rows, cols], with %zu cells in all', lights));
}

function withTarget(json: JsonDocument, puzzle: Puzzle): Puzzle {
  const word = json.members.get("target");
  if (word === "same") return { ...puzzle, same: true };
  if (typeof word === "string")
    throw json.fault("target", _('"target" must be a list of states, or "same"'));
  const [target, ignored] = readLayer(json, "target", puzzle, true);
  return { ...puzzle, target, ignored };
}

/** `usualStates` stands in where that key is missing. */
export function parsePuzzle(text: string, usualStates: number): Puzzle {
  const json = new JsonDocument(text);
  const format = json.number("format", 1, INT64_MAX) ?? FORMAT;
  if (format > FORMAT) {
    throw json.fault(
      "format",
      _("format %llu needs a later lightsout; this one reads format %d", format, FORMAT),
    );
  }
  for (const key of json.members.keys()) checkKey(json, key);
  const states = json.number("states", 2, MAX_STATES) ?? usualStates;
  const lights = json.members.get("start");
  if (!isList(lights) || lights.length === 0) {
    throw json.fault("start", _('a puzzle needs "start", a list with the state of each light'));
  }
  checkFitsPage(lights.length);
  const wired = json.members.has("buttons");
  const shape = { ...(wired ? readWiring(json, lights.length) : readGrid(json)), states };
  const [start, holes] = readLayer(json, "start", shape, !wired);
  const puzzle = withTarget(json, { ...shape, start, holes });
  const costs = json.list("costs", buttonCount(puzzle));
  return {
    ...puzzle,
    costs: costs ? numbers(json, "costs", costs, 1, MAX_COST) : null,
    par: json.number("par", 0, INT64_MAX) ?? null,
    name: json.string("name") ?? "",
  };
}
