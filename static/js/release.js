// In `dist/`, this takes the place of boot.js.
import "./compat/prepare-site.js";
import "./install.js";
import "./boot.js";
