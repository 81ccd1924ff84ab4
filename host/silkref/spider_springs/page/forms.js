// The forms that start a game and that tally it.

import { byId, html } from "/static/dom.js";

const YES_OR_NO = ["large-egg", "heart", "penny", "left"];

export const nameOf = (player, { names }, phrases) => names[player] || `${phrases.player} ${player.slice(1)}`;

const field = (label, input) => html("label", { class: "field" }, html("span", {}, label), input);

const start = {
  fields: ({ names }, phrases) => [
    html("h2", {}, phrases["who-plays"]),
    html("p", {}, phrases["in-order"]),
    ...Object.keys(names).map((player, index) =>
      field(
        `${phrases.player} ${index + 1}`,
        html("input", { id: `name-${player}`, maxlength: 24, value: names[player], required: index < 2, autocomplete: "off" }),
      ),
    ),
    field(phrases.counting, html("input", { id: "counting", type: "checkbox", checked: true })),
    html("button", { class: "main" }, phrases.start),
  ],
  commands({ names }) {
    const typed = Object.keys(names).map((player) => byId(`name-${player}`).value.replace(/[,;#]/g, " ").trim());
    return [`players: ${typed.filter(Boolean).join(", ")}`, `counting ${byId("counting").checked ? "on" : "off"}`];
  },
};

const itemsOf = ({ colours }) => [...colours, "eggs", "spiders", "snapshots", "other", ...YES_OR_NO];

function takeFromTheOthers({ target }) {
  for (const box of document.getElementsByName(target.name)) box.checked &&= box === target;
}

function tallyInput(id, item, count = 0) {
  const only = item === "left" ? {} : { name: item, change: takeFromTheOthers };
  if (YES_OR_NO.includes(item)) return html("input", { id, type: "checkbox", checked: count > 0, ...only });
  const select = (event) => event.target.select(); // so that typing replaces the nought
  return html("input", { id, type: "number", min: item === "other" ? -99 : 0, max: 99, value: count, focus: select });
}

const tally = {
  fields: (view, phrases) => [
    html("h2", {}, phrases.tally),
    ...view.players.map((player) =>
      html(
        "fieldset",
        { class: "haul" },
        html("legend", {}, nameOf(player, view, phrases)),
        itemsOf(view).map((item) => field(phrases[item] ?? item, tallyInput(`${player}-${item}`, item, view.hauls[player][item]))),
      ),
    ),
    html("button", { class: "main" }, phrases.score),
  ],
  commands(view) {
    const count = ({ type, checked, value }) => Number(type === "checkbox" ? checked : value);
    const line = (player) => itemsOf(view).map((item) => `${item} ${count(byId(`${player}-${item}`))}`);
    return [`tally ${view.players.map((player) => `${player} ${line(player).join(", ")}`).join(", ")}`];
  },
};

export const forms = { players: start, tally };
