import { useEffect } from "preact/hooks";
import { Action } from "../controls/action";
import { Icon } from "../controls/icon";
import { fragmentOf } from "../engine/write-link";
import { _ } from "../i18n";
import { onScreen } from "../state/address";
import { page, puzzle, redo, undo } from "../state/document";
import { ensureLevel, takeBack } from "../state/game";
import { lastRead, opening, refused } from "../state/opening";
import { dialog } from "../state/pasting";
import { language, switchLanguage, switchTheme, theme } from "../state/preferences";
import { stored } from "../state/work";
import { Learn } from "./learn";
import { PasteDialog } from "./paste";
import { Play } from "./play";
import { ShareDialog } from "./share";
import { Solve } from "./solve";

const VIEWS = { solve: Solve, learn: Learn, play: Play };

function Header() {
  const tabs = [
    ["solve", "bulb", _("Solve")],
    ["learn", "book", _("Learn")],
    ["play", "play", _("Play")],
  ] as const;
  const korean = language.value === "ko";
  const dark = theme.value === "dark";
  return (
    <header>
      <h1>
        <svg viewBox="0 0 32 32" aria-hidden="true">
          <rect width="32" height="32" rx="8" />
          <path d="M14 6h4v4h-4zM6 14h4v4H6zM14 14h4v4h-4zM22 14h4v4h-4zM14 22h4v4h-4z" />
        </svg>
        lightsout
      </h1>
      <nav>
        {tabs.map(([name, icon, label]) => (
          <button
            type="button"
            aria-current={page.value === name ? "page" : undefined}
            onClick={() => {
              if (name === "play") ensureLevel();
              page.value = name;
            }}
          >
            <Icon name={icon} />
            {label}
          </button>
        ))}
      </nav>
      <div class="preferences">
        <span lang={korean ? "en" : "ko"}>
          <Action look="quiet" label={korean ? "English" : "한국어"} onClick={switchLanguage} />
        </span>
        <Action
          look="bare"
          icon={dark ? "sun" : "moon"}
          label={dark ? _("Light theme") : _("Dark theme")}
          onClick={switchTheme}
        />
        <Action
          look="bare"
          icon="share"
          label={_("Share or save")}
          onClick={() => (dialog.value = "share")}
        />
      </div>
    </header>
  );
}

function Refusal() {
  if (!refused.value) return null;
  return (
    <div class="card refusal" role="alert">
      <strong>{_("This link could not be read.")}</strong>
      <p class="problem">{refused.value.message}</p>
      <code tabIndex={0}>{refused.value.text}</code>
      <Action look="bare" icon="close" label={_("Close")} onClick={() => (refused.value = null)} />
    </div>
  );
}

/** They stay until the puzzle is edited. */
function Notes() {
  const read = lastRead.value;
  if (read?.puzzle !== puzzle.value || read.notes.length === 0) return null;
  return (
    <div class="card notes" role="note">
      {read.notes.map((note) => (
        <p>{_("Note: %s", note)}</p>
      ))}
    </div>
  );
}

/** Neither storage nor the address holds the puzzle. */
function Unkept() {
  if (stored.value || fragmentOf(...onScreen())) return null;
  return (
    <p class="card notes" role="note">
      {_("This browser cannot keep so big a puzzle. Save it as a file before you leave.")}
    </p>
  );
}

function undoByKey(event: KeyboardEvent): void {
  const typing =
    event.target instanceof Element &&
    event.target.matches("dialog *, [inputmode]:not([data-settled])");
  if (typing || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
  event.preventDefault();
  if (page.value === "solve") (event.shiftKey ? redo : undo)();
  if (page.value === "play" && !event.shiftKey) takeBack();
}

export function App() {
  useEffect(() => addEventListener("keydown", undoByKey), []);
  const View = VIEWS[page.value];
  return (
    <>
      <Header />
      <main aria-busy={opening.value}>
        <Refusal />
        <Notes />
        <Unkept />
        <View />
      </main>
      <footer>{_("Everything runs on your device. Nothing is sent anywhere.")}</footer>
      {dialog.value === "paste" && <PasteDialog />}
      {dialog.value === "share" && <ShareDialog />}
    </>
  );
}
