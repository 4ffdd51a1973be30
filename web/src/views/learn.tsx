/** The explanation, a step at a time, with its boards beside it. */
import { useEffect, useRef, useState } from "preact/hooks";
import type { Step } from "lightsout/engine";
import { Board } from "../board/board";
import { lessonScenes } from "../board/lesson";
import type { Scene } from "../board/scene";
import { clamp } from "../board/view";
import { Action } from "../controls/action";
import { Progress } from "../controls/progress";
import { messageOf, run } from "../engine/pool";
import { _, catalogue } from "../i18n";
import { Ending, Program } from "../learn/ending";
import { problemLike } from "../learn/lesson";
import { page, puzzle, step as wantedStep } from "../state/document";

const CELLS_ACROSS = 18;
/** The pixels that a cell needs, to be told from the next or to be read. */
const [PLAIN_CELL, WORDED_CELL] = [16, 24];

const leastWidth = ({ cols, states, numbered }: Scene) =>
  (cols + 1) * (states > 2 || numbered ? WORDED_CELL : PLAIN_CELL);

/** How many boards share a row, where there is room. */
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

const endingStep = (contest: string): Step => ({
  kind: "program",
  title: _("From the idea to a program"),
  text: _(
    "Your puzzle is of the same kind as the contest problem %s. The program reads that problem's input.",
    contest,
  ),
  drawings: [],
});

export function Learn() {
  const { steps: reasoning, problem } = useSteps();
  const contest = reasoning && problemLike(puzzle.value);
  const steps = [...(reasoning ?? []), ...(contest ? [endingStep(contest)] : [])];
  const top = useRef<HTMLDivElement>(null);
  const index = clamp(wantedStep.value, 0, steps.length - 1);
  const setIndex = (next: number) => {
    wantedStep.value = next;
    // Up to the step's first words, but no further than leaves the pager where it is.
    scrollBy(0, Math.min(0, top.current?.getBoundingClientRect().top ?? 0));
  };
  const step = steps[index];
  const ending = index === steps.length - 1 && contest;
  const scenes = lessonScenes(puzzle.value, step);
  return (
    <div class="page learn" ref={top}>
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
        {!step && !problem && <Progress label={_("Working it out…")} />}
      </section>
      <div class="side">
        <article class="card lesson" aria-live="polite" aria-busy={!step && !problem}>
          {step && <h2>{step.title}</h2>}
          {step?.text.split("\n").map((line) => (
            <p>{line}</p>
          ))}
          {ending && <Ending problem={ending} />}
          {problem && <p class="problem">{problem}</p>}
          {!step && !problem && (
            <>
              <p>{_("Working it out…")}</p>
              <Action icon="stop" label={_("Stop")} onClick={() => (page.value = "solve")} />
            </>
          )}
        </article>
      </div>
      <div class="stage">
        {ending ? (
          <Program problem={ending} />
        ) : (
          <div
            class="device drawings"
            style={{
              "--across": across(scenes),
              "--least": `${Math.max(...scenes.map(leastWidth))}px`,
            }}
          >
            {scenes.map((scene) => (
              <figure>
                <figcaption>{scene.title}</figcaption>
                <Board scene={scene} />
              </figure>
            ))}
          </div>
        )}
      </div>
    </div>
  );
}
