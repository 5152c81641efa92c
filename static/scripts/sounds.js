// Short, soft sounds and a haptic tick. The page says everything that they do.

import { remember } from "./storage.js";
import { byId } from "./view.js";

const NOTE_S = 0.09;
/** Semitones from the A above middle C. @type {Record<string, number[]>} */
const TUNES = {
  place: [3],
  vanish: [-2, -9],
  "take-back": [3, -2],
  "your-turn": [10, 15],
  "round-won": [3, 7, 10],
  "match-won": [3, 7, 10, 15, 10, 15, 19],
  drawn: [-2, -2],
  lost: [-5, -9],
};

const button = byId("mute");
const isMuted = () => button.getAttribute("aria-pressed") === "true";
/** @type {AudioContext | undefined} */
let audio;
/** @type {Promise<unknown> | undefined} */
let waking;

export function startSounds() {
  button.setAttribute("aria-pressed", String(Boolean(remember("muted"))));
  button.addEventListener("click", () => {
    button.setAttribute("aria-pressed", String(!isMuted()));
    remember("muted", isMuted());
    play(["place"]);
  });
  if (window.AudioContext) addEventListener("click", wake, true);
}

/** Sound may start only after a gesture. Making it takes time, so the tap is painted first. */
function wake() {
  waking = new Promise((painted) => requestAnimationFrame(() => setTimeout(painted))).then(
    () => (audio ??= new AudioContext()),
  );
  audio?.resume().catch(() => {});
}

export const tick = () => setTimeout(() => isMuted() || navigator.vibrate?.(10));

/** @param {string[]} cues */
export async function play(cues, delay = 0) {
  await waking;
  if (!audio || isMuted()) return;
  let at = audio.currentTime + delay;
  for (const cue of cues) {
    for (const note of TUNES[cue] ?? []) {
      const [tone, volume] = [audio.createOscillator(), audio.createGain()];
      tone.frequency.value = 440 * 2 ** (note / 12);
      volume.gain.setValueAtTime(0, at);
      volume.gain.linearRampToValueAtTime(cue === "lost" ? 0.05 : 0.12, at + 0.01);
      volume.gain.exponentialRampToValueAtTime(0.001, at + 2.5 * NOTE_S);
      tone.connect(volume).connect(audio.destination);
      tone.start(at);
      tone.stop(at + 3 * NOTE_S);
      at += NOTE_S;
    }
    at += NOTE_S;
  }
}
