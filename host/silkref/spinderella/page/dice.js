// The dice: as tiles on which to tap what was rolled, and as a roll to watch.

import { at, byId, html, prefersStillness, scaled } from "/static/dom.js";
import { pause } from "/static/pause.js";
import { picture } from "/static/pictures.js";
import { leavesOf } from "./moves.js";
import { ant, die, spider } from "./pieces.js";

const TUMBLE_MS = 1300;
const UNREAD = "?";

const distinct = (faces) => [...new Set(faces)];

// A die with numbers shows whose it is: an ant or a spider sits on its corner, clear of the pips.
export function diePicture(kind, face) {
  if (kind === "green") return picture(die(kind, face));
  const owner = kind === "ant" ? scaled(0.48, ant()) : scaled(0.3, spider());
  return picture([at([5, 5], scaled(0.84, die(kind, face))), at([-13, -13], owner)]);
}

// A leaf comes with each face of the spider die, so that one more tap, on the ant die, completes the roll.
const leafPicture = (face) => picture([at([-7, -7], scaled(0.72, die("green", "leaf"))), at([9, 9], scaled(0.62, die("spider", face)))]);

const inARow = (dice) => picture(dice.map((each, index) => at([48 * (index - (dice.length - 1) / 2), 0], each)), dice.length);

export const rollPicture = ({ symbol, spider, ant }) =>
  inARow([die("green", symbol), spider && die("spider", spider), ant && die("ant", ant)].filter(Boolean));

export class Dice {
  #moment;
  #begun = null; // A roll that needs more than one tap has its symbol here, with the faces that have been tapped.
  #isByHand = false;

  // One tap enters a roll to which only one die matters. A leaf needs the ant die too, and so do the spiders above a sensor floor.
  tiles(others, { dice }, scene) {
    const { phrases, choices } = scene;
    if (scene.moment !== this.#moment) this.#begun = null;
    this.#moment = scene.moment;
    const commands = leavesOf(choices).map(({ command }) => command);
    const leavesOut = (symbol) => commands.some((command) => command.startsWith(`roll ${symbol}`) && command.includes(UNREAD));
    const spidersAntDie = leavesOut("ant") && !leavesOut("spider") ? undefined : UNREAD;
    const begins = { ant: { symbol: "ant", spider: UNREAD }, spider: { symbol: "spider", ant: spidersAntDie } };
    const faceTiles = (kind) =>
      distinct(dice[kind]).map((face) => ({
        say: `${phrases[`${kind}-die`]} ${face}`,
        label: `${kind}-${face}`,
        picture: diePicture(kind, face),
        pressed: (this.#begun?.symbol !== "leaf" && this.#begun?.[kind] === face) || undefined,
        tap: () => this.#goOnWith({ ...(this.#begun ?? begins[kind]), [kind]: face }, scene),
      }));
    const leafTiles = distinct(dice.spider).map((face) => {
      const pressed = this.#begun?.symbol === "leaf" && this.#begun.spider === face;
      const tap = () => this.#goOnWith(pressed ? null : { symbol: "leaf", spider: face }, scene);
      return { say: `${phrases.leaf}, ${phrases["spider-die"]} ${face}`, label: `leaf-${face}`, picture: leafPicture(face), pressed, tap };
    });
    return [...faceTiles("ant"), ...faceTiles("spider"), ...leafTiles, ...(this.#begun ? [this.#begunTile(scene)] : others)];
  }

  #goOnWith(roll, { phrases, send, redraw, tell }) {
    if (roll?.spider && roll.ant) {
      this.#isByHand = true;
      send(`roll ${roll.symbol} ${roll.spider} ${roll.ant}`);
      return;
    }
    if (roll && !this.#begun) tell(phrases["last-die"]);
    if (!roll || !this.#begun) pause(byId("moves")); // The tiles change their meaning.
    this.#begun = roll;
    redraw();
  }

  // It shows the roll with a blank for each die that is still to be tapped. A tap on it begins afresh.
  #begunTile(scene) {
    const { symbol, spider = 0, ant = 0 } = this.#begun;
    const drawing = inARow([die("green", symbol), die("spider", spider), die("ant", ant)]);
    return { say: scene.phrases["last-die"], label: "begun-roll", picture: drawing, tap: () => this.#goOnWith(null, scene) };
  }

  // Tumbles a new roll over the board, unless it was tapped in here a moment ago.
  watch(board, { last }, { news }) {
    if (!news.some(({ kind }) => kind === "roll")) return;
    const isKnown = this.#isByHand;
    this.#isByHand = false;
    if (isKnown || prefersStillness()) return;
    if (!last?.roll) return throwDice(board.querySelector(".poster")); // Only the turns are kept, so the roll stays there.
    const roll = board.appendChild(html("div", { class: "tumble" }, rollPicture(last.roll)));
    throwDice(roll);
    roll.animate({ opacity: [1, 1, 0], offset: [0, 0.85, 1] }, TUMBLE_MS).onfinish = () => roll.remove();
  }
}

function throwDice(holder) {
  for (const [index, each] of holder.querySelectorAll(".die").entries()) {
    const thrown = { rotate: [`${-540 - 120 * index}deg`, "0deg"], translate: [`${-70 - 20 * index}px ${30 - 30 * index}px`, "0 0"] };
    each.animate(thrown, { duration: TUMBLE_MS / 2, easing: "ease-out" });
  }
}

// The faces are offered where the players have dice of their own that no sensor reads.
export const asksForDice = ({ due, choices }) => due === "roll" && leavesOf(choices).some(({ command }) => command === "roll");
