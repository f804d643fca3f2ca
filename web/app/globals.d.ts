// What the page's inline scripts offer to each other and to the program.

interface Window {
  /** From look.js. A file is named by its stem, such as `texts-ne` or `art-stone`. */
  look: {
    /** Whether some theme and some language have arrived. The `<html>` element then names them. */
    ready: Promise<boolean>;
    /** Says whether the file has arrived whole. */
    fetch(stem: string): Promise<boolean>;
    has(stem: string): boolean;
    text(stem: string): string;
    /** The language that a link has asked for in this tab, or an empty text. */
    visitLanguage(): string;
    keepVisitLanguage(tag: string): void;
  };
  /** From first-screen.js. The program's download waits for it. */
  firstScreenShown: Promise<unknown>;
  /** From first-screen.js. Waits until the program may draw, which it must then do at once. False if it never may. */
  handOverPage(): Promise<boolean>;
}

interface Navigator {
  /** Only Chromium has it. */
  connection?: { saveData: boolean };
}
