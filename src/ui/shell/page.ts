/** The parts of `index.html` that outlast every screen. */
import { el, fill } from "../kit";

const ORIGINAL_DESIGN = "https://github.com/nickdbmiller/web-of-rogues";

export function pagePart(selector: string): HTMLElement {
  const element = document.querySelector<HTMLElement>(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return element;
}

/** The game's own address, wherever it is hosted. */
export function pageAddress(): string {
  return location.origin + location.pathname;
}

/** `VITE_GITHUB_URL` and `VITE_LINKEDIN_URL` replace the links at build time. */
export function fillFooter(): void {
  const github: string | undefined = import.meta.env.VITE_GITHUB_URL;
  const linkedIn: string | undefined = import.meta.env.VITE_LINKEDIN_URL;
  const page = encodeURIComponent(pageAddress());
  const share = `https://www.linkedin.com/sharing/share-offsite/?url=${page}`;
  const link = (href: string, text: string): HTMLElement =>
    el("a", { href, target: "_blank", rel: "noopener" }, text);
  fill(
    pagePart("footer"),
    github ? link(github, "GitHub") : link(ORIGINAL_DESIGN, "GitHub: original design"),
    linkedIn ? link(linkedIn, "LinkedIn") : link(share, "Share on LinkedIn"),
  );
}
