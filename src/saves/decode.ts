/** From an envelope to a body that the game can trust: unpack, migrate, validate. */

import { contentFor } from "../content";
import { findFlaw, Game, RULES_VERSION } from "../engine";
import {
  type AnyRecording,
  type Champion,
  championSchema,
  recordingSchema,
  rulesSchema,
  type Save,
  saveSchema,
} from "./bodies";
import { checkEnvelope, type Envelope, type Kind } from "./envelope";
import { attempt, Fault, newerVersion } from "./fault";
import { checkShape, parseJson } from "./json";
import { migrate } from "./migrations";
import { unpack } from "./packing";
import {
  type Brews,
  brewsSchema,
  type Codex,
  codexSchema,
  type Settings,
  settingsSchema,
} from "./profile";

export interface Bodies {
  run: Save;
  replay: AnyRecording;
  champion: Champion;
  settings: Settings;
  codex: Codex;
  brews: Brews;
}

function checkSave(body: unknown): Save {
  // Newer rules may bring ids that this version would take for damage.
  if (checkShape(rulesSchema, body).rules > RULES_VERSION) throw newerVersion();
  const save = checkShape(saveSchema, body);
  const content = contentFor(save.state.setup.brewed, save.state.setup.difficulty);
  const flaw = findFlaw(save.state, content);
  if (flaw !== null) throw new Fault(`it describes an impossible game (${flaw.slice(0, 80)})`);
  // Whatever cannot be shown must fail here, while there is still a copy to fall back on.
  void new Game(save.state, content).view;
  return save;
}

function checkRecording(body: unknown): Bodies["replay"] {
  const recording = checkShape(rulesSchema, body);
  return recording.rules === RULES_VERSION ? checkShape(recordingSchema, body) : recording;
}

const CHECKS: { [K in Kind]: (body: unknown) => Bodies[K] } = {
  run: checkSave,
  replay: checkRecording,
  champion: (body) => checkShape(championSchema, body),
  settings: (body) => checkShape(settingsSchema, body),
  codex: (body) => checkShape(codexSchema, body),
  brews: (body) => checkShape(brewsSchema, body),
};

export function decode<K extends Kind>(
  kind: K,
  envelope: Envelope,
  unpacked: unknown = unpack(envelope.parts),
): Bodies[K] {
  return CHECKS[kind](migrate(envelope, unpacked));
}

export interface Reading<K extends Kind> {
  readonly envelope: Envelope;
  readonly body: Bodies[K];
}

/** From the text that is stored for a record. */
export function readRecord<K extends Kind>(kind: K, id: string, text: string): Reading<K> | Fault {
  return attempt(() => {
    const envelope = checkEnvelope(parseJson(text));
    if (envelope.kind !== kind || envelope.id !== id) throw new Fault("it is in the wrong place");
    return { envelope, body: decode(kind, envelope) };
  });
}
