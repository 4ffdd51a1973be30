/** The library puts options' names in backquotes, and the command makes flags of them. The page
 * knows them by their titles. */

type Titled = Record<"name" | "title", string>;

export const quotedTitle = ({ title }: Titled) => `“${title}”`;

export function withTitles(message: string, options: readonly Titled[]): string {
  return message.replace(/`([a-z-]+)`/g, (quoted, name) => {
    const option = options.find((each) => each.name === name);
    return option ? quotedTitle(option) : quoted;
  });
}
