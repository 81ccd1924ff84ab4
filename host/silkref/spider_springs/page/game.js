// Spider Springs on the page: how many spiders and eggs are where. There is no map, as we know of none.

import { byId, html } from "/static/dom.js";
import { nameOf } from "./forms.js";
import { icon } from "./pieces.js";

export { forms } from "./forms.js";

const PLACES = ["island", "maw", "launcher", "vul-kar", "crevasse"];

export function draw(view, _send, phrases) {
  const { position } = view;
  byId("board").replaceChildren(!position ? checklist(view, phrases) : position.scores ? scores(view, phrases) : island(view, phrases));
  byId("players").replaceChildren(...view.players.map((player) => chip(player, view, phrases)));
}

function checklist({ checklist, done }, phrases) {
  const things = ["spiders", "eggs", "large-egg", "fireballs", "heart"].map((thing) => icon(thing, phrases[thing]));
  const progress = html("progress", { max: checklist.length, value: done });
  return html("div", { class: "setup" }, html("p", {}, things), html("label", {}, phrases.checklist, progress));
}

function held(place, { spiders, eggs, large_egg: large, heart }, phrases) {
  const some = (thing, count) => count > 0 && html("span", { class: "count" }, icon(thing, phrases[thing]), count);
  const one = (thing, holder) => holder === place && icon(thing, phrases[thing]);
  return [some("spiders", spiders?.[place]), some("eggs", eggs?.[place]), one("large-egg", large), one("heart", heart)];
}

function island({ position, fireballs_for_copter: full }, phrases) {
  const tile = (name, ...things) => html("li", { class: name }, html("strong", {}, phrases[name]), html("div", {}, ...things));
  const places = position.spiders ? PLACES.map((place) => tile(place, ...held(place, position, phrases))) : [];
  const clock =
    position.turns_left === null
      ? tile("scar", html("span", { class: "count" }, icon("fireballs", phrases.fireballs), `${position.fireballs}/${full}`))
      : tile("turns-left", html("span", { class: "count" }, position.turns_left));
  return html("ul", { class: "places" }, places, clock);
}

function scores(view, phrases) {
  const { items, scores } = view.position;
  const rows = [...new Set(Object.values(items).flatMap((lines) => lines.map(({ item }) => item)))];
  const row = (title, points) =>
    html("tr", {}, html("th", { scope: "row" }, title), view.players.map((player) => html("td", {}, points(player))));
  const heads = view.players.map((player) => html("th", { scope: "col" }, nameOf(player, view, phrases)));
  return html(
    "table",
    { class: "scores" },
    html("thead", {}, html("tr", {}, html("td"), heads)),
    html("tbody", {}, rows.map((item) => row(phrases[item] ?? item, (player) => items[player].find((line) => line.item === item)?.points))),
    html("tfoot", {}, row(phrases.points, (player) => scores[player])),
  );
}

function chip(player, view, phrases) {
  const { position } = view;
  const mark = position?.winners.includes(player) ? phrases.winner : position?.aboard.includes(player) && phrases.left;
  return html(
    "li",
    { "aria-current": position?.turn === player && "true" },
    html("span", {}, nameOf(player, view, phrases)),
    position && !position.scores ? held(player, position, phrases) : [],
    mark && html("small", {}, mark),
  );
}
