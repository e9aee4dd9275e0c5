/** Functions that run inside the page. Each travels as text, so it can use nothing around it. */

export function canReach(url: string): Promise<boolean> {
  return fetch(url, { mode: "no-cors" }).then(
    () => true,
    () => false,
  );
}

export function collectErrors(): void {
  const { dataset } = document.documentElement;
  const note = (error: unknown) => {
    dataset.errors = `${dataset.errors ?? ""}${error}\n`;
  };
  addEventListener("error", (event) => note(event.error ?? event.message));
  addEventListener("unhandledrejection", (event) => note(event.reason));
}

export function errors(): string {
  return document.documentElement.dataset.errors ?? "";
}

export function textOf(selector: string): string {
  return document.querySelector(selector)?.textContent ?? "";
}

/** Empty until the replay has been checked. */
export function verdictIn(selector: string): string {
  const text = document.querySelector(selector)?.textContent ?? "";
  return text.startsWith("Checking") ? "" : text;
}

/** Presses the first button whose text holds `label`, if there is one yet. */
export function press(label: string): boolean {
  const buttons = [...document.querySelectorAll("button")];
  const button = buttons.find((each) => each.textContent?.includes(label));
  button?.click();
  return button !== undefined;
}

/** Hands a file to the page's file picker, if there is one yet. */
export function chooseFile(text: string): boolean {
  const picker = document.querySelector<HTMLInputElement>("input[type=file]");
  if (!picker) return false;
  const transfer = new DataTransfer();
  transfer.items.add(new File([text], "run.json"));
  picker.files = transfer.files;
  return picker.dispatchEvent(new Event("change"));
}

/** Brings the page to rest, for a screenshot. */
export async function settle(): Promise<void> {
  await document.fonts.ready;
  for (const animation of document.getAnimations()) {
    if (animation.effect?.getTiming().iterations !== Infinity) animation.finish();
  }
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
}
