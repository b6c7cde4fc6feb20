// The entry point of a build that has the programming widget.
import "../python/main.js";
import "./main.js";
