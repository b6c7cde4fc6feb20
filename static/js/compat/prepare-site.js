// Runs before boot.js, which leaves an outdated browser to the whole app's script and its message.
import { adaptStyles } from "./styles.js";
import { areStylesBlocked, isOutdated } from "./support.js";

if (isOutdated() || areStylesBlocked()) document.documentElement.setAttribute("data-outdated", "");
else adaptStyles(document);
