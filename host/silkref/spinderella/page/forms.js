// The form that starts a game.

import { byId, html } from "/static/dom.js";
import { ant, icon } from "./pieces.js";

const SIDES = ["south", "west", "north", "east"];

export const forms = { players: { fields, commands } };

function fields({ colours, seats }, phrases) {
  const select = (id, label, options, chosen) =>
    html("select", { id, "aria-label": label }, options.map(([value, text]) => html("option", { value, selected: value === chosen }, text)));
  const rows = colours.map((colour, index) => {
    const seat = seats[colour];
    const title = phrases[colour] ?? colour;
    const role = seat.computer || (seat.guided ? "guided" : index < 2 || seat.name ? "human" : "nobody");
    const roles = ["nobody", "human", "guided", "gentle", "strong"].map((each) => [each, phrases[each]]);
    return html(
      "fieldset",
      {},
      html("legend", {}, icon(ant(colour, colours)), title),
      select(`role-${index}`, `${title}: ${phrases.role}`, roles, role),
      html("input", { id: `name-${index}`, maxlength: 24, value: seat.name, placeholder: phrases.name, "aria-label": `${title}: ${phrases.name}` }),
      select(`side-${index}`, `${title}: ${phrases.side}`, ["dots", ...SIDES].map((each) => [each, phrases[each]]), seat.side || "dots"),
    );
  });
  const first = html("select", { id: "first" }, colours.map((colour) => html("option", { value: colour }, phrases[colour] ?? colour)));
  return [
    html("h2", {}, phrases["who-plays"]),
    ...rows,
    html("label", { class: "field" }, phrases["who-begins"], first),
    html("button", { class: "main" }, phrases.start),
  ];
}

function commands({ colours }) {
  const value = (field, colour) => byId(`${field}-${colours.indexOf(colour)}`).value;
  const first = colours.indexOf(byId("first").value);
  const order = [...colours.slice(first), ...colours.slice(0, first)].filter((colour) => value("role", colour) !== "nobody");
  const seats = order.flatMap((colour) => [
    `name ${colour} ${value("name", colour).replaceAll("#", " ")}`,
    `seat ${colour} unguided ${value("role", colour)} ${value("side", colour)}`,
  ]);
  return [...seats, `players: ${order.join(", ")}`];
}
