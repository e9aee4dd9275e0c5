/** Builders for events, so that a test states only what its sentence depends on. */
export const at = { x: 0, y: 0 };

export function who(id, name, side = "foe") {
  return { id, name, side, kind: name, ...at };
}

export const hero = who(0, "Ada", "hero");
export const rat = who(1, "rat");
export const otherRat = who(2, "rat");
export const ogre = who(3, "ogre");
export const boss = who(4, "Old Gnaw");
export const squire = who(5, "squire", "ally");
export const urn = who(6, "urn", "prop");

export function named(name) {
  return { id: name, name };
}

export function wound(by, target, amount, rest = {}) {
  const means = { kind: "weapon", verb: "slashes" };
  const blow = { means, element: "physical", healthLeft: 50, guarded: false };
  return { type: "damaged", who: target, by, amount, ...blow, ...rest };
}

export function act(actor, action, rest = {}) {
  return {
    type: "acted",
    who: actor,
    action,
    target: at,
    path: [],
    area: [],
    tint: "steel",
    ...rest,
  };
}

export function move(mover, direction, how = "step") {
  return { type: "moved", who: mover, from: at, direction, how };
}
