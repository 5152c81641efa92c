// Improves the pages that have no script of their own.

import { serverAnswers } from "./offline.js";
import { startGuard } from "./presses.js";

startGuard();

const next = document.querySelector("main")?.dataset.next;
if (next) serverAnswers(next).then(() => location.replace(next));
