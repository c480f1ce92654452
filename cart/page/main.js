// The page's first module. The packager joins it and all that it imports into one script.

import "./surroundings.js";
import "./keys.js";
import "./pointer.js";
import "./install.js";
import { load } from "./loader.js";

document.addEventListener("DOMContentLoaded", load);
