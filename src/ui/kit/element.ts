/** Strings become text nodes, so nothing that a player typed is ever read as markup. */
export type Child = Node | string | number | false | null | undefined | readonly Child[];

/** `true` sets a boolean attribute; `false`, `null` and `undefined` leave the attribute out. */
export type Attributes = Readonly<Record<string, string | number | boolean | null | undefined>>;

function append(parent: ParentNode, child: Child): void {
  if (child === false || child === null || child === undefined) return;
  if (child instanceof Node) parent.append(child);
  else if (typeof child === "object") for (const each of child) append(parent, each);
  else parent.append(String(child));
}

export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    element.setAttribute(name, value === true ? "" : String(value));
  }
  append(element, children);
  return element;
}

export function button(
  label: Child,
  onPress: () => void,
  attributes: Attributes = {},
): HTMLButtonElement {
  const element = el("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", () => onPress());
  return element;
}

/** Replaces everything inside `parent`. */
export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren();
  append(parent, children);
}

/** Leaves the page untouched when the text is already right. */
export function setText(element: Element, text: string): void {
  const only = element.firstChild;
  if (!(only instanceof Text) || only.nextSibling) element.textContent = text;
  else if (only.data !== text) only.data = text;
}

/** Leaves the page untouched when the value is already right. Without one, it is removed. */
export function setAttribute(element: Element, name: string, value?: string | false | null): void {
  if (element.getAttribute(name) === (value || null)) return;
  if (value) element.setAttribute(name, value);
  else element.removeAttribute(name);
}

/** Makes these the children of `parent`, and moves only those that are out of place. */
export function arrange(parent: Element, wanted: readonly Element[]): void {
  const { children } = parent;
  if (children.length === wanted.length && wanted.every((each, i) => each === children[i])) return;
  for (const child of [...children]) if (!wanted.includes(child)) child.remove();
  for (const [index, child] of wanted.entries()) {
    const occupant = children[index] ?? null;
    if (occupant !== child) parent.insertBefore(child, occupant);
  }
}

/** A list of names and values. */
export function facts(rows: readonly (readonly [name: string, value: Child])[]): HTMLElement {
  const pairs = rows.map(([name, value]) => [el("dt", {}, name), el("dd", {}, value)]);
  return el("dl", { class: "facts" }, pairs);
}
