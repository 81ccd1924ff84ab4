// Our drawings of the things that are counted. Each differs by shape as well as by colour.

import { svg } from "/static/dom.js";

const LEGS = "M7-5q7-9 11-2M9 0q9-3 10 5M7 5q8 1 8 10";
const SHAPES = {
  spiders: () => [
    svg("path", { class: "legs", d: LEGS }),
    svg("path", { class: "legs", d: LEGS, transform: "scale(-1 1)" }),
    svg("circle", { class: "spider", r: 10 }),
    ...[-4, 4].map((x) => svg("circle", { class: "eye", cx: x, cy: -1, r: 2.6 })),
  ],
  eggs: () => svg("path", { class: "egg", d: "M0-13c6 0 10 10 10 16a10 10 0 0 1-20 0c0-6 4-16 10-16z" }),
  "large-egg": () => [
    svg("path", { class: "large egg", d: "M0-19c9 0 15 14 15 23a15 15 0 0 1-30 0c0-9 6-23 15-23z" }),
    svg("path", { class: "legs", d: "M-14 3l7-5 7 6 7-6 7 5" }),
  ],
  fireballs: () => svg("path", { class: "fire", d: "M2-18c1 8 12 11 12 22a14 14 0 0 1-28 0q0-7 5-12l3 6q1-11 8-16z" }),
  heart: () => svg("path", { class: "heart", d: "M0 16-15 0a8.5 8.5 0 0 1 15-9 8.5 8.5 0 0 1 15 9z" }),
};

export const icon = (thing, label) =>
  svg("svg", { class: "thing", viewBox: "-21 -21 42 42", role: "img", "aria-label": label }, SHAPES[thing]());
