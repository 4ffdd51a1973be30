/** The browser's storage, which can be forbidden or full. */

/** "tab" lasts through reloads, and "device" for good. */
type Shelf = "tab" | "device";

const PREFIX = "lightsout.";

function withStorage<T>(shelf: Shelf, use: (storage: Storage) => T): T | null {
  try {
    return use(shelf === "tab" ? sessionStorage : localStorage);
  } catch {
    return null;
  }
}

export const recall = (shelf: Shelf, key: string) =>
  withStorage(shelf, (storage) => storage.getItem(PREFIX + key));

export function forget(shelf: Shelf, key: string): void {
  withStorage(shelf, (storage) => storage.removeItem(PREFIX + key));
}

/** Says whether it was stored. */
export function remember(shelf: Shelf, key: string, value: string): boolean {
  return withStorage(shelf, (storage) => storage.setItem(PREFIX + key, value)) !== null;
}
