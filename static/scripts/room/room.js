// Improves the room page, which works without it.

import { canImprove } from "../page/browser.js";
import { startKeys } from "../page/keys.js";
import { startSharing } from "../page/sharing.js";
import { startDevice } from "./device.js";
import { mount } from "./mount.js";
import { startOtherGames } from "./other-games.js";
import { startSounds } from "./sounds.js";
import { startTaps } from "./taps.js";

if (canImprove) {
  const client = mount("room");
  for (const start of [startSounds, startTaps, startDevice, startOtherGames]) start(client);
  startKeys();
  startSharing();
  document.documentElement.classList.add("scripted");
}
