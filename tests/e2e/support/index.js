export { expect } from "@playwright/test";
export * from "./checks.js";
export * from "./embeds.js";
export * from "./fixtures.js";
export * from "./hanoi.js";
export * from "./input.js";
export * from "./network.js";
export * from "./server.js";
