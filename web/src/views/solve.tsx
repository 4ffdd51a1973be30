import { PhotoCard } from "../photo/card";
import { Editor } from "./editor";
import { Presses } from "./presses";
import { Rules } from "./rules";
import { Details, Verdict } from "./verdict";

export function Solve() {
  return (
    <div class="page">
      <Verdict />
      <div class="stage">
        <PhotoCard />
        <Editor />
      </div>
      <div class="side">
        <Details />
        <Rules />
        <Presses />
      </div>
    </div>
  );
}
