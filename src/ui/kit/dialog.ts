import { moveAnnouncer } from "./announcer";
import { button, type Child, el, fill } from "./element";

export interface DialogOptions {
  readonly title: string;
  /** Focus starts on the element marked `autofocus`, or else on the first control. */
  readonly body: Child;
  /** Buttons along the bottom. */
  readonly actions?: Child;
  readonly className?: string;
  readonly onClose?: () => void;
}

export interface Dialog {
  readonly element: HTMLDialogElement;
  /** Shows other content in the same dialog. */
  show(content: Pick<DialogOptions, "title" | "body" | "actions">): void;
  close(): void;
}

const CONTROLS = "button:enabled, a[href], input:enabled, select:enabled, textarea:enabled";
const FOCUS_STEPS: Readonly<Record<string, number>> = {
  ArrowDown: 1,
  ArrowRight: 1,
  ArrowUp: -1,
  ArrowLeft: -1,
};

const opened = new Set<Dialog>();
let dialogsMade = 0;

/** Arrows walk the controls, except in a field or a scrolling text, which have their own use for them. */
export function moveFocus(within: HTMLElement, event: KeyboardEvent): void {
  const { target } = event;
  const step = FOCUS_STEPS[event.key];
  if (!step || event.altKey || event.metaKey || event.defaultPrevented) return;
  if (!(target instanceof HTMLElement) || !target.matches("button, [autofocus]:not(input)")) return;
  const controls = [...within.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (control) => !control.matches(".dialog-close"),
  );
  controls.at((controls.indexOf(target) + step) % controls.length)?.focus();
  event.preventDefault();
}

/** Opens a modal dialog. Escape, its close button and a press outside it all close it. */
export function openDialog(options: DialogOptions): Dialog {
  const titleId = `dialog-title-${++dialogsMade}`;
  const element = el("dialog", { class: options.className, "aria-labelledby": titleId });
  const heading = el("h2", { id: titleId });
  // Any answer may be final, so none takes a hasty tap. The body is focusable to be scrolled by keys.
  const body = el("div", { class: "dialog-body", "data-cost": "dear", tabindex: 0 });
  const actions = el("div", { class: "dialog-actions", "data-cost": "dear" });

  function close(): void {
    if (!opened.delete(dialog)) return;
    element.close();
    moveAnnouncer([...opened].at(-1)?.element ?? document.body);
    element.remove();
    options.onClose?.();
  }

  // A key that was already down when the dialog opened or changed was not meant for it.
  let freshKey: string | undefined;

  function show(content: Pick<DialogOptions, "title" | "body" | "actions">): void {
    freshKey = undefined;
    heading.textContent = content.title;
    fill(body, content.body);
    fill(actions, content.actions);
    body.scrollTop = 0;
    const chosen = element.querySelector<HTMLElement>("[autofocus]");
    const first =
      body.querySelector<HTMLElement>(CONTROLS) ?? actions.querySelector<HTMLElement>(CONTROLS);
    (chosen ?? first ?? body).focus({ preventScroll: !chosen });
  }

  const closer = button("×", close, { class: "quiet dialog-close", "aria-label": "Close" });
  fill(element, el("div", { class: "dialog-head" }, heading, closer), body, actions);

  // The press that opened the dialog may end on its backdrop, so only a whole press there counts.
  let pressedOutside = false;
  element.addEventListener("pointerdown", (event) => {
    pressedOutside = event.target === element;
  });
  element.addEventListener("click", (event) => {
    if (pressedOutside && event.target === element) close();
  });
  element.addEventListener("cancel", (event) => {
    // A file picker inside the dialog sends this too.
    if (event.target === element) close();
  });
  // A browser may close it unasked, as on a second Back.
  element.addEventListener("close", close);
  element.addEventListener("keydown", (event) => {
    if (!event.repeat) freshKey = event.key;
    if (event.key === freshKey) moveFocus(element, event);
    else event.preventDefault();
  });

  const dialog = { element, show, close };
  opened.add(dialog);
  document.body.append(element);
  moveAnnouncer(element);
  element.showModal();
  show(options);
  return dialog;
}

export function isDialogOpen(): boolean {
  return opened.size > 0;
}

/** For leaving a screen: its dialogs go with it. */
export function closeDialogs(): void {
  for (const dialog of [...opened]) dialog.close();
}

export interface Question {
  readonly title: string;
  readonly text: Child;
  /** The label of the button that goes ahead. */
  readonly confirm: string;
  readonly onConfirm: () => void;
  readonly className?: string;
}

/** Asks before something that cannot be undone. Focus starts on Cancel. */
export function confirmFirst({ title, text, confirm, onConfirm, className }: Question): void {
  const goAhead = (): void => {
    dialog.close();
    onConfirm();
  };
  const dialog = openDialog({
    title,
    className,
    body: el("p", {}, text),
    actions: [
      button("Cancel", () => dialog.close()),
      button(confirm, goAhead, { class: "danger" }),
    ],
  });
}
