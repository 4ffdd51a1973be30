/** Language and theme: the browser's, until the user picks others. */
import { effect, signal } from "@preact/signals";
import { korean } from "virtual:embedded";
import { _, catalogue } from "../i18n";

export type Language = "en" | "ko";
type Theme = "light" | "dark";

/** Storage can be forbidden, and then a choice lasts for this visit only. */
function withStorage<T>(use: (storage: Storage) => T): T | null {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

const recall = (key: string) => withStorage((storage) => storage.getItem(`lightsout.${key}`));

function remember(key: string, value: string): void {
  withStorage((storage) => storage.setItem(`lightsout.${key}`, value));
}

const systemDark = matchMedia("(prefers-color-scheme: dark)");

function preferredTheme(): Theme {
  const chosen = recall("theme");
  return (chosen ? chosen === "dark" : systemDark.matches) ? "dark" : "light";
}

export const language = signal<Language>(
  /^ko\b/.test(recall("language") ?? navigator.language) ? "ko" : "en",
);
export const theme = signal(preferredTheme());

export function switchLanguage(): void {
  language.value = language.value === "ko" ? "en" : "ko";
  remember("language", language.value);
}

export function switchTheme(): void {
  theme.value = theme.value === "dark" ? "light" : "dark";
  remember("theme", theme.value);
}

export function followPreferences(): void {
  systemDark.onchange = () => (theme.value = preferredTheme());
  effect(() => {
    document.documentElement.dataset.theme = theme.value;
  });
  effect(() => {
    document.documentElement.lang = language.value;
    catalogue.value = new Map(language.value === "ko" ? Object.entries(korean) : []);
  });
  effect(() => {
    document.title = _("lightsout: the fewest presses, proven");
  });
}
