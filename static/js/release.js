// In `dist/`, this takes the place of boot.js.
import "./install.js";
import "./boot.js";
