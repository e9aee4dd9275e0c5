import { button, el } from "../kit";
import { pagePart } from "./page";

export interface Notice {
  readonly text: string;
  readonly action?: { readonly label: string; readonly run: () => void };
  readonly onDismiss?: () => void;
}

/** By text, each with the way to take it down. */
const told = new Map<string, () => void>();

/** Shows a line above the screen until it is dismissed. Gives a way to take it down sooner. */
export function notify({ text, action, onDismiss }: Notice): () => void {
  const dismiss = (): void => {
    notice.remove();
    onDismiss?.();
  };
  const notice = el(
    "div",
    { class: "notice" },
    el("p", {}, text),
    action && button(action.label, action.run),
    button("×", dismiss, { class: "quiet", "aria-label": "Dismiss" }),
  );
  pagePart("#notices").append(notice);
  return () => notice.remove();
}

/** For a fault that comes up again at every save. */
export function notifyOnce(notice: Notice): void {
  if (!told.has(notice.text)) told.set(notice.text, notify(notice));
}

export function wasTold(text: string): boolean {
  return told.has(text);
}

/** Takes down a notice that is no longer true. It will show again if the fault comes back. */
export function withdraw(text: string): void {
  told.get(text)?.();
  told.delete(text);
}
