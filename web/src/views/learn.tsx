/** The explanation, a step at a time, with its boards beside it. */
import { useEffect, useState } from "preact/hooks";
import { Board } from "../board/board";
import { lightsScene, type Scene } from "../board/scene";
import { clamp } from "../board/view";
import { Action } from "../controls/action";
import type { Drawing, Step } from "../engine/explain";
import { messageOf, run } from "../engine/pool";
import { _, catalogue } from "../i18n";
import { page, puzzle, step as wantedStep } from "../state/document";

const CELLS_ACROSS = 18;

function sceneOf({ caption, rows, ...drawing }: Drawing, step: Step): Scene {
  return {
    ...drawing,
    title: caption || _("Board"),
    count: rows * drawing.cols,
    states: puzzle.value.states,
    mark: step.kind === "witness" ? "witness" : "noted",
  };
}

/** How many boards share a row. */
function across(scenes: Scene[]): number {
  const widest = Math.max(...scenes.map(({ cols }) => cols));
  return clamp(
    Math.floor(CELLS_ACROSS / widest),
    1,
    Math.min(scenes.length, scenes.length === 4 ? 2 : 3),
  );
}

function useSteps(): { steps?: Step[]; problem?: string } {
  const [state, setState] = useState({});
  useEffect(() => {
    const controller = new AbortController();
    setState({});
    run("explain", puzzle.value, controller.signal).then(
      (steps) => setState({ steps }),
      (error: unknown) => setState({ problem: messageOf(error) }),
    );
    return () => controller.abort();
  }, [puzzle.value, catalogue.value]);
  return state;
}

export function Learn() {
  const { steps = [], problem } = useSteps();
  const index = clamp(wantedStep.value, 0, steps.length - 1);
  const setIndex = (next: number) => (wantedStep.value = next);
  const step = steps[index];
  const scenes = step?.drawings.length
    ? step.drawings.map((drawing) => sceneOf(drawing, step))
    : [lightsScene(puzzle.value)];
  return (
    <div class="page learn">
      <section class="card pager" aria-label={_("Steps")}>
        <div>
          <Action
            icon="back"
            label={_("Back")}
            disabled={index === 0}
            onClick={() => setIndex(index - 1)}
          />
          <span>{step && _("%s of %s", index + 1, steps.length)}</span>
          <Action
            look="primary"
            icon="next"
            label={_("Next")}
            disabled={index >= steps.length - 1}
            onClick={() => setIndex(index + 1)}
          />
        </div>
        <input
          type="range"
          aria-label={_("Step")}
          aria-valuetext={step?.title}
          min={1}
          max={Math.max(steps.length, 1)}
          value={index + 1}
          onInput={(event) => setIndex(event.currentTarget.valueAsNumber - 1)}
        />
      </section>
      <div class="stage">
        <div class="device drawings" style={{ "--across": across(scenes) }}>
          {scenes.map((scene) => (
            <figure>
              <figcaption>{scene.title}</figcaption>
              <Board scene={scene} />
            </figure>
          ))}
        </div>
      </div>
      <div class="side">
        <article class="card lesson" aria-live="polite" aria-busy={!step && !problem}>
          {step && <h2>{step.title}</h2>}
          {step?.text.split("\n").map((line) => (
            <p>{line}</p>
          ))}
          {problem && <p class="problem">{problem}</p>}
          {!step && !problem && (
            <>
              <p>{_("Working it out…")}</p>
              <Action icon="stop" label={_("Stop")} onClick={() => (page.value = "solve")} />
            </>
          )}
        </article>
      </div>
    </div>
  );
}
