/** What is written on a cell, and what a screen reader hears of it. */
import { _, P_ } from "../i18n";
import { cellName, stateName, stepSign, timesSign, timesText } from "../puzzle/names";
import type { Mark, Scene } from "./scene";

export function faceOf(scene: Scene, at: number): string {
  const state = scene.lights?.[at];
  if (scene.numbered === "buttons") return (scene.wide && scene.names?.[at]) || String(at + 1);
  if (scene.holes?.[at] || state === undefined) return "";
  if (scene.ignored?.[at]) return "?";
  return scene.states > 2 || scene.stateLabels?.[state] ? stateName(scene.stateLabels, state) : "";
}

/** A light's name, or else its number where it has no row and column. */
export function tagOf(scene: Scene, at: number): string {
  if (scene.numbered === "buttons") return "";
  return scene.names?.[at] || (scene.numbered ? String(at + 1) : "");
}

export function badgeOf(scene: Scene, at: number): string {
  const [presses, marked = 0] = [scene.presses?.[at], scene.marks?.[at]];
  const turns = scene.turns?.[at];
  if (turns) return turns;
  if (scene.states === 2) return "";
  if (presses) return timesSign(presses);
  if (marked && scene.mark === "wire") return stepSign(marked);
  return marked > 1 || (marked && scene.mark === "witness") ? timesSign(marked) : "";
}

function describeMark(mark: Mark | undefined, value: number): string {
  if (mark === "witness") return value > 1 ? _("dashed, ×%s", value) : _("dashed");
  if (mark === "wrong") return _("stays wrong");
  if (mark === "wire") {
    if (value < 0) return P_("turns %s step backwards", "turns %s steps backwards", -value);
    return P_("turns %s step", "turns %s steps", value);
  }
  if (mark === "flip") return _("its column is flipped");
  return mark === "chosen" ? _("chosen") : _("marked");
}

function describeState(scene: Scene, at: number, state: number): string {
  if (scene.ignored?.[at]) return _("any state");
  if (faceOf(scene, at)) return _("state %s", stateName(scene.stateLabels, state));
  return state ? _("lit") : _("dark");
}

function nameOf({ names, numbered, cols, layerRows, trueRows }: Scene, at: number): string {
  const own = names?.[at];
  if (own) return own;
  if (numbered) return numbered === "lights" ? _("Light %s", at + 1) : _("Button %s", at + 1);
  const row = trueRows?.[Math.floor(at / cols)];
  return cellName(cols, row === undefined ? at : row * cols + (at % cols), layerRows);
}

export function describeCell(scene: Scene, at: number): string {
  const [state, presses, marked] = [scene.lights?.[at], scene.presses?.[at], scene.marks?.[at]];
  const [dial, turns] = [scene.dials?.[at], scene.turns?.[at]];
  const facts = [];
  if (scene.holes?.[at]) facts.push(_("hole"));
  else if (state !== undefined) facts.push(describeState(scene, at, state));
  if (dial) facts.push(_("has %s states", dial));
  if (scene.locked?.[at]) facts.push(_("locked"));
  if (turns) facts.push(_("press at step %s", turns));
  else if (presses) facts.push(timesText(presses));
  if (marked) facts.push(describeMark(scene.mark, marked));
  return facts.length > 0 ? `${nameOf(scene, at)}: ${facts.join(", ")}` : nameOf(scene, at);
}
