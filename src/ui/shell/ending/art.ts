import { type Child, el } from "../../kit";

/** A drawing, and the class of each kind of character in it. */
interface Picture {
  readonly drawing: string;
  readonly inks: Readonly<Record<string, string>>;
}

export const GRAVE: Picture = {
  drawing: String.raw`
   *           @           *
            _______
  ^      .-'       '-.      ^
        /      |      \
 (%)   |     --+--     |   (%)
 |=|   |       |       |   |=|
 |=|   |    R  I  P    |   |=|
 |=|   |  _         /  |   |=|
,|=|,",|_/_\_______/\__|,",|=|,
""",;"",,";;,"",;",,""";,"",;""`,
  inks: { "@": "ghost", "*^": "spark", "(%)": "flame", "=": "wax", '",;': "grass", RIP: "carved" },
};

export const CROWN: Picture = {
  drawing: String.raw`
*     '       +       '     *
   +     *   (@)   *     +
o            /#\            o
|\     o    /###\    o     /|
|#\   /#\  /#####\  /#\   /#|
|##\_/###\/#######\/###\_/##|
 \#########################/
  |==<%>===<<&&&>>===<%>==|
  |#######################|
'  ^^^^^^^^^^^^^^^^^^^^^^^  '`,
  inks: { "@": "hero", "*+'": "spark", "%": "sapphire", "&": "ruby", o: "pearl" },
};

/** Each row and each inked character knows its place, by which the styles stagger its entrance. */
export function paint({ drawing, inks }: Picture): HTMLElement {
  let inked = 0;
  const ink = (character: string): Child => {
    const name = Object.entries(inks).find(([characters]) => characters.includes(character))?.[1];
    return name ? el("i", { class: name, style: `--n:${inked++ % 7}` }, character) : character;
  };
  const rows = drawing.slice(1).split("\n");
  const painted = rows.map((row, index) =>
    el("span", { style: `--row:${rows.length - index}` }, [...row].map(ink)),
  );
  return el("pre", { class: "ending-art", "aria-hidden": "true" }, painted);
}
