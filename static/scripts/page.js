// Improves the pages that have no script of their own.

import { startGuard } from "./presses.js";

startGuard();
