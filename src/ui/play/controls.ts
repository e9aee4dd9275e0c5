/** What each action does, whether it came from a key, a button or a gesture. */

import type { View } from "../../engine";
import { DIRECTIONS, type Point, samePoint, stepFrom } from "../../grid/point";
import type { Action } from "../../input";
import { describeRefusal, line } from "../../log";
import { fullStatus } from "../../log/captions";
import type { Aiming } from "./cursor";
import { openCharacter } from "./dialogs/character";
import { openCrossroads } from "./dialogs/crossroads";
import { openInventory } from "./dialogs/inventory";
import { openHistory, openMenu, openReference } from "./dialogs/menu";
import { openSurroundings } from "./dialogs/surroundings";
import { attackOrChase, explore, stepByHand, takeStairs, travelTo } from "./movement";
import { offerHere } from "./offers";
import type { Play } from "./play";
import { begin, hotbarSlots, weaponAiming, whyEmpty } from "./powers";
import { openFront } from "./war/front-card";
import { openOrders } from "./war/orders";
import { goDownstairs } from "./war/signs";
import { invokePower, readyPowers, STONE } from "./war/tactics";
import { openWar } from "./war/web";

type Handlers = Partial<Record<Action, (play: Play) => void>>;

function interact(play: Play): void {
  const offer = offerHere(play.run.view);
  if (offer) offer.accept(play);
  else play.narrator.note(line("There is nothing here to use."));
}

/** These take no turn, and leave the cursor where it is. */
const AT_ANY_TIME: Handlers = {
  status: ({ run, narrator }) => narrator.note(line(fullStatus(run.view, run.foresight.outlook()))),
  overview: ({ camera }) => camera.toggleOverview(),
  zoomIn: ({ camera }) => camera.zoom("zoomIn"),
  zoomOut: ({ camera }) => camera.zoom("zoomOut"),
  help: (play) => openReference(play, "help"),
  history: (play) => openHistory(play),
};

const IN_PLAY: Handlers = {
  wait: ({ driver }) => driver.press(null),
  explore,
  stairsDown: goDownstairs,
  stairsUp: (play) => takeStairs(play, "up"),
  attack: attackOrChase,
  aim: (play) => begin(play, weaponAiming(play.run.view.hero)),
  examine: ({ cursor }) => cursor.open(null),
  interact,
  inventory: (play) => openInventory(play),
  character: (play) => openCharacter(play),
  factions: openWar,
  front: (play) => openFront(play),
  stone: (play) => begin(play, STONE),
  orders: openOrders,
  power: invokePower,
  surroundings: (play) => openSurroundings(play, (place) => travelTo(play, place)),
};

/** Acts on the cursor's tile. A refusal leaves the cursor out, to be aimed again. */
export function confirmCursor(play: Play, at: Point): void {
  const { cursor, run, driver, narrator } = play;
  const command = cursor.aiming?.command(at);
  const preview = command && run.preview(command);
  if (preview && !preview.ok) {
    narrator.note(describeRefusal(preview.refusal));
    return;
  }
  cursor.close();
  if (command) driver.send(command);
  else if (!samePoint(at, run.view.hero)) travelTo(play, at);
}

/** What a key aims, so that pressing it again confirms. */
function aimingFor(view: View, action: Action): Aiming | undefined {
  if (action === "aim") return weaponAiming(view.hero);
  if (action === "stone") return STONE;
  if (action === "power") return readyPowers(view)[0];
  return hotbarSlots(view.hero).find((slot) => slot.action === action)?.aiming;
}

/** Whether the cursor had a use for the action. */
function steerCursor(play: Play, action: Action, at: Point): boolean {
  const { cursor, narrator } = play;
  const direction = DIRECTIONS.find((each) => each === action);
  const pressed = aimingFor(play.run.view, action);
  const confirms = cursor.aiming && (action === "attack" || pressed?.name === cursor.aiming.name);

  if (direction) cursor.moveTo(stepFrom(at, direction), "key");
  else if (action === "interact" || confirms) confirmCursor(play, at);
  else if (action === "wait" || action === "examine") cursor.next();
  else if (pressed && !cursor.aiming && action === "aim") cursor.open(pressed, at);
  else if (action === "cancel") {
    cursor.close();
    narrator.speak("Cancelled.");
  } else return false;
  return true;
}

function act(play: Play, action: Action): void {
  const direction = DIRECTIONS.find((each) => each === action);
  const handler = IN_PLAY[action];
  const slot = hotbarSlots(play.run.view.hero).find((each) => each.action === action);
  if (slot) {
    begin(play, slot.aiming);
    return;
  }
  play.cursor.close();
  if (direction) stepByHand(play, direction);
  else if (handler) handler(play);
  else play.narrator.note(line(whyEmpty(action)));
}

export function showMenu(play: Play): void {
  play.driver.halt();
  openMenu(play, (action) => perform(play, action));
}

export function perform(play: Play, action: Action): void {
  const { run, driver, cursor, camera } = play;
  const wasWalking = driver.isWalking;
  driver.halt();
  const anyTime = AT_ANY_TIME[action];
  if (anyTime) anyTime(play);
  else if (cursor.at && steerCursor(play, action, cursor.at)) return;
  else if (action === "cancel") {
    if (camera.isAdjusting) camera.close();
    else if (!wasWalking) showMenu(play);
  } else if (run.view.phase === "crossroads") openCrossroads(play);
  else if (run.view.phase === "playing") act(play, action);
}

/** Of all that a key can do, only moving, waiting and steering the cursor go on while it is held. */
export function performHeld({ cursor, driver }: Play, action: Action): void {
  const direction = DIRECTIONS.find((each) => each === action);
  if (cursor.at) {
    if (direction) cursor.moveTo(stepFrom(cursor.at, direction), "key");
  } else if (direction || action === "wait") driver.repeat(direction ?? null);
}
