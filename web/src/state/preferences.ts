/** Language and theme: the browser's, until the user picks others. */
import { effect, signal } from "@preact/signals";
import { korean } from "virtual:embedded";
import { _, catalogue } from "../i18n";
import { recall, remember } from "./storage";

export type Language = "en" | "ko";
type Theme = "light" | "dark";

const systemDark = matchMedia("(prefers-color-scheme: dark)");

function preferredTheme(): Theme {
  const chosen = recall("device", "theme");
  return (chosen ? chosen === "dark" : systemDark.matches) ? "dark" : "light";
}

export const language = signal<Language>(
  /^ko\b/.test(recall("tab", "language") ?? recall("device", "language") ?? navigator.language)
    ? "ko"
    : "en",
);
export const theme = signal(preferredTheme());

export function switchLanguage(): void {
  language.value = language.value === "ko" ? "en" : "ko";
  remember("device", "language", language.value);
}

export function switchTheme(): void {
  theme.value = theme.value === "dark" ? "light" : "dark";
  remember("device", "theme", theme.value);
}

export function followPreferences(): void {
  systemDark.onchange = () => (theme.value = preferredTheme());
  effect(() => {
    document.documentElement.dataset.theme = theme.value;
  });
  effect(() => {
    document.documentElement.lang = language.value;
    // A link's language outlasts a reload, but is no choice of the user's.
    remember("tab", "language", language.value);
    catalogue.value = new Map(language.value === "ko" ? Object.entries(korean) : []);
  });
  effect(() => {
    document.title = _("lightsout: the fewest presses, proven");
  });
}
