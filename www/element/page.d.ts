// The page's module has all that the player's has.

export { default, embed } from "./player.js";
