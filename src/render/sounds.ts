/** Short sounds, synthesised on the spot so that there is nothing to download. */
import type { GameEvent } from "../engine";
import type { Sounds } from "./types";

interface Voice {
  readonly wave: "sine" | "triangle" | "square" | "sawtooth";
  /** In hertz, played one after another. */
  readonly notes: readonly number[];
  /** Of each note. */
  readonly seconds: number;
  /** What each note's pitch is multiplied by as it dies away. */
  readonly bend: number;
}

function voice(wave: Voice["wave"], notes: number[], seconds: number, bend = 1): Voice {
  return { wave, notes, seconds, bend };
}

/** The most important first: an action plays only its first few. */
const VOICES = {
  defeat: voice("triangle", [294, 262, 220, 147], 0.3, 0.96),
  victory: voice("triangle", [392, 523, 659, 784, 659, 1047], 0.16),
  fanfare: voice("triangle", [392, 494, 587, 784], 0.09),
  horns: voice("sawtooth", [196, 196, 294], 0.16),
  stairs: voice("sine", [330, 262, 196], 0.12),
  warning: voice("square", [466, 466], 0.07, 1.06),
  hurt: voice("sawtooth", [130], 0.14, 0.45),
  blast: voice("sawtooth", [80], 0.32, 0.35),
  kill: voice("square", [240, 140], 0.07, 0.5),
  magic: voice("sine", [440], 0.16, 2.5),
  heal: voice("sine", [523, 659], 0.09, 1.05),
  shot: voice("triangle", [900], 0.07, 0.35),
  hit: voice("square", [200], 0.05, 0.5),
  pickUp: voice("sine", [880, 1319], 0.05),
  alert: voice("triangle", [330], 0.08, 1.5),
};
type Sound = keyof typeof VOICES;

const MOST_SOUNDS = 2;
/** A running context keeps a thread busy even in silence. This outlasts the longest sound. */
const REST_AFTER_MS = 2000;
const VOLUME = { sine: 0.13, triangle: 0.13, square: 0.04, sawtooth: 0.07 };

const PLAIN_SOUNDS: Partial<Record<GameEvent["type"], Sound>> = {
  defeated: "defeat",
  won: "victory",
  levelledUp: "fanfare",
  joined: "fanfare",
  relicTaken: "fanfare",
  clashBegan: "horns",
  forgeStormed: "horns",
  paid: "fanfare",
  betrayed: "horns",
  hunterCame: "warning",
  companionDown: "alert",
  frontLooms: "alert",
  arrived: "stairs",
  phaseBegan: "warning",
  burst: "blast",
  died: "kill",
  pickedUp: "pickUp",
  salvaged: "pickUp",
  bought: "pickUp",
  sold: "pickUp",
  mastered: "fanfare",
  pickFound: "fanfare",
  noticed: "alert",
  trapSpotted: "alert",
};

function soundFor(event: GameEvent): Sound | undefined {
  switch (event.type) {
    case "announced":
      return event.threatensHero ? "warning" : undefined;
    case "damaged":
      if (event.who.side === "hero") return "hurt";
      return event.by?.side === "hero" ? "hit" : undefined;
    case "healed":
      return event.who.side === "hero" ? "heal" : undefined;
    case "acted":
      if (event.area.length > 4) return "blast";
      if (event.action.kind === "cast" || event.action.kind === "read") return "magic";
      return event.path.length > 1 ? "shot" : undefined;
    default:
      return PLAIN_SOUNDS[event.type];
  }
}

export function voicesFor(events: readonly GameEvent[]): Voice[] {
  const wanted = new Set<string | undefined>(events.map(soundFor));
  const heard = Object.entries(VOICES).filter(([name]) => wanted.has(name));
  return heard.slice(0, MOST_SOUNDS).map(([, each]) => each);
}

export function createSounds(startsMuted: boolean): Sounds {
  let muted = startsMuted;
  let audio: AudioContext | undefined;
  let rest: ReturnType<typeof setTimeout> | undefined;

  const sing = (context: AudioContext, { wave, notes, seconds, bend }: Voice): void => {
    notes.forEach((frequency, index) => {
      const start = context.currentTime + index * seconds;
      const end = start + seconds * 1.6;
      const oscillator = new OscillatorNode(context, { type: wave });
      const envelope = new GainNode(context, { gain: 0 });
      oscillator.frequency.setValueAtTime(frequency, start);
      oscillator.frequency.exponentialRampToValueAtTime(frequency * bend, end);
      envelope.gain.setValueAtTime(0, start);
      envelope.gain.linearRampToValueAtTime(VOLUME[wave], start + 0.005);
      envelope.gain.exponentialRampToValueAtTime(0.001, end);
      oscillator.connect(envelope).connect(context.destination);
      oscillator.start(start);
      oscillator.stop(end);
    });
  };

  return {
    play(events) {
      // Before the player's first touch or key, browsers would queue the sound and play it late.
      const isAllowed = navigator.userActivation?.hasBeenActive ?? true;
      const voices = muted || !isAllowed || !globalThis.AudioContext ? [] : voicesFor(events);
      if (voices.length === 0) return;
      // Opening the audio device is slow, and the frame for this action comes first.
      setTimeout(() => {
        audio ??= new AudioContext();
        if (audio.state !== "running") void audio.resume();
        for (const each of voices) sing(audio, each);
        clearTimeout(rest);
        rest = setTimeout(() => void audio?.suspend(), REST_AFTER_MS);
      });
    },
    setMuted(next) {
      muted = next;
    },
  };
}
