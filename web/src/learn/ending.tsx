/** Learn's last step: the idea by its name, and a program. */
import { signal } from "@preact/signals";
import { useRef, useState } from "preact/hooks";
import { lessons } from "virtual:embedded";
import { Action } from "../controls/action";
import { Choices } from "../controls/choices";
import { _ } from "../i18n";
import type { Line, Section } from "./lesson";

const LANGUAGES = [
  { value: "cpp", label: "C++" },
  { value: "java", label: "Java" },
  { value: "py", label: "Python" },
];
const PSEUDOCODE_INDENT = 4;

const language = signal("cpp");

const translated = ([fixed, words]: Line) => fixed + _(words);

function Part({ title, lines }: Section) {
  const texts = lines.map(translated);
  const code = texts.filter((text) => text.startsWith(" "));
  const items = texts.filter((text) => text.startsWith("- "));
  const paragraphs = texts.filter((text) => !code.includes(text) && !items.includes(text));
  return (
    <>
      <h3>{_(title)}</h3>
      {paragraphs.map((text) => (
        <p>{text}</p>
      ))}
      {code.length > 0 && (
        <div class="pseudocode">
          {code.map((text) => (
            <p style={{ "--indent": text.search(/\S/) - PSEUDOCODE_INDENT }}>{text.trim()}</p>
          ))}
        </div>
      )}
      {items.length > 0 && (
        <ul>
          {items.map((text) => (
            <li>{text.slice(2)}</li>
          ))}
        </ul>
      )}
    </>
  );
}

export function Ending({ problem }: { problem: string }) {
  return (
    <>
      {lessons[problem]?.ending.map((section) => (
        <Part {...section} />
      ))}
    </>
  );
}

export function Program({ problem }: { problem: string }) {
  const listing = useRef<HTMLPreElement>(null);
  const [note, setNote] = useState({ about: "", text: "" });
  const lines = lessons[problem]?.programs[language.value] ?? [];
  const source = lines.map((line) => `${translated(line)}\n`).join("");
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(source);
      setNote({ about: source, text: _("Copied.") });
    } catch {
      if (listing.current) getSelection()?.selectAllChildren(listing.current);
      setNote({ about: source, text: _("The program is selected. Copy it from there.") });
    }
  };
  const title = _("A program for %s", problem);
  return (
    <section class="card program">
      <h2>{title}</h2>
      <div class="program-tools">
        <Choices
          label={_("Programming language")}
          look="segments"
          choices={LANGUAGES}
          value={language.value}
          onChange={(value) => (language.value = value)}
        />
        <Action look="primary" label={_("Copy")} onClick={() => void copy()} />
      </div>
      <p role="status" class="help">
        {note.about === source && note.text}
      </p>
      <pre ref={listing} tabIndex={0} role="region" aria-label={title}>
        {source}
      </pre>
    </section>
  );
}
