import { render } from "preact";
import { loadMoves } from "./engine/moves";
import { _ } from "./i18n";
import { followAddress } from "./state/address";
import { solveAsEdited } from "./state/answer";
import { drawEditsWithAnswers } from "./state/drawing";
import { acceptPastes } from "./state/pasting";
import { followPreferences } from "./state/preferences";
import "./styles/theme.css";
import "./styles/layout.css";
import "./styles/controls.css";
import "./styles/fields.css";
import "./styles/board.css";
import "./styles/marks.css";
import "./styles/tilings.css";
import "./styles/stage.css";
import "./styles/ending.css";
import "./styles/way-in.css";
import { App } from "./views/app";

const root = document.getElementById("app") ?? document.body;

drawEditsWithAnswers();
followPreferences();
loadMoves().then(
  async () => {
    await followAddress();
    solveAsEdited();
    acceptPastes();
    render(<App />, root);
  },
  () => {
    const text = _("This page needs WebAssembly, which this browser lacks or has turned off.");
    render(
      <p role="alert" class="card problem">
        {text}
      </p>,
      root,
    );
  },
);
