// The pictures that every game shares. Each is drawn in a square from -24 to 24, as a list of [paint, outline], where
// a paint is a colour of style.css, or "line" for a stroke with nothing in it.

import { svg } from "./dom.js";

export const disc = (x, y, radius) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;

export const shapes = (layers) => layers.map(([paint, d]) => svg("path", { class: `paint ${paint}`, d }));

export const lettering = (text, y = 7, size = 20) => svg("text", { class: "lettering", y, "font-size": size }, text);

// Makes a picture of SVG elements. It is as wide as so many squares.
export const picture = (content, squares = 1) =>
  svg("svg", { class: "picture", viewBox: `${-24 * squares} -24 ${48 * squares} 48`, "aria-hidden": "true" }, content);

const BALLOON = "M-13-18h26q8 0 8 8v12q0 8-8 8H0l-11 10v-10h-2q-8 0-8-8v-12q0-8 8-8z";
const SPEAKER = ["sun", "M-20-7h8l11-10v34L-12 7h-8z"];
const BOOK = ["white", "M0-11q-9-7-21-4v28q12-3 21 4 9-7 21-4v-28q-12-3-21 4zv28"];
const BULB = [["sun", "M-6 10q0-5-4-9a13.5 13.5 0 1 1 20 0q-4 4-4 9z"], ["white", "M-6 10h12v6q0 5-6 5t-6-5z"]];
const PERSON = [["sky", "M-16 21q0-17 16-17t16 17z"], ["sand", disc(0, -8, 11)], ["line", "M-4-10v1M4-10v1M-4-4q4 3 8 0"]];
const TICK = [["leaf", disc(0, 0, 20)], ["bold", "M-10 1l7 8 13-16"]];
const GEAR = "M-4-21h8l1 6 6 3 6-2 4 7-5 4v6l5 4-4 7-6-2-6 3-1 6h-8l-1-6-6-3-6 2-4-7 5-4v-6l-5-4 4-7 6 2 6-3z";
const STAR = "M0-21l6 14 15 1-11 10 3 15-13-8-13 8 3-15-11-10 15-1z";

export const DRAWINGS = {
  next: [["sky", "M-14-18 20 0-14 18z"]],
  yes: [["leaf", disc(0, 0, 18)]],
  back: [["rose", "M-16-16h32v32h-32z"]],
  ask: [["sun", "M-6-19H6V-6h13V6H6v13H-6V6h-13V-6h13z"]],
  up: [["lilac", "M-21 0-3-17v10h23V7H-3v10z"]],
  close: [["bold", "M-12-12 12 12M12-12-12 12"]],
  earlier: [["lilac", "M14-15-8 0 14 15zM-16-15h5v30h-5z"]],
  later: [["lilac", "M-14-15 8 0-14 15zM11-15h5v30h-5z"]],
  speaker: [SPEAKER, ["line waves", "M6-7q5 7 0 14M13-13q10 13 0 26"], ["line muted", "M7-6 19 6M19-6 7 6"]],
  microphone: [["sky", "M-7-13a7 7 0 0 1 14 0v12a7 7 0 0 1-14 0z"], ["line", "M-13-2a13 13 0 0 0 26 0M0 11v8M-8 19h16"]],
  replay: [["lilac", "M-20-15h40v30h-40z"], ["line", "M-12-15v30M12-15v30M-20-5h8M-20 5h8M12-5h8M12 5h8"], ["white", "M-5-7 7 0-5 7z"]],
  questions: [["sky", BALLOON], ["line", "M-5-8q0-5 5-5t5 4-5 7M0 4v.5"]],
  offline: [["line", "M-20-6q20-18 40 0M-12 3q12-10 24 0"], ["ink", disc(0, 13, 3)], ["alarm", "M-16-19 17 19"]],
  "locked-out": [["bold", "M-9-2v-8a9 9 0 0 1 18 0v8"], ["sun", "M-16-3h32v23h-32z"], ["line", "M0 5v7"]],
  "no-table": [["sand", "M-20-6h40v7h-40zM-15 1h5v17h-5zM10 1h5v17h-5z"], ["alarm", "M-16-19 17 19"]],
  "go-on": [["leaf", disc(0, 0, 20)], ["white", "M-6-11 12 0-6 11z"]],
  "new-game": [["sun", STAR], ["line", "M-4-1v1M4-1v1M-4 5q4 3 8 0"]],
  done: TICK,
  warning: [["sun", "M0-20 22 18h-44z"], ["bold", "M0-6V4M0 11v.1"]],
  no: [["rose", disc(0, 0, 20)], ["bold", "M-8-8 8 8M8-8-8 8"]],
  redo: [["sky", "M21-6 6-20v9q-26 0-26 29 7-17 26-17v8z"]],
  undo: [["rose", "M-21-6-6-20v9q26 0 26 29-7-17-26-17v8z"]],
  hint: BULB,
  person: PERSON,
  book: [BOOK, ["line", "M-15-6l9 1M-15 2l9 1M15-6l-9 1M15 2l-9 1"]],
  settings: [["lilac", GEAR], ["white", disc(0, 0, 7)]],
  remedies: [["sand", "M-19 7 7-19q5-4 9 0l3 3q4 4 0 9L-7 19q-5 4-9 0l-3-3q-4-4 0-9z"], ["white", "M-11-1-1-11 11 1 1 11z"]],
  cup: [["line", "M-12-13h-8q0 13 11 13M12-13h8q0 13-11 13"], ["sun", "M-12-19h24v11q0 12-9 14v7h7v7h-20v-7h7V6q-9-2-9-14z"]],
  voice: [["sun", BALLOON], ["line", "M-10-6v4M-3-11V3M4-8v8M11-6v4"]],
  faster: [["leaf", "M-20-14 0 0-20 14zM0-14 20 0 0 14z"]],
  slower: [["leaf", "M-21 15h29q8 0 9-9l3-9-7-1-3 10z"], ["sand", disc(-5, -1, 13)], ["line", "M-5-1q4 0 3 4-2 4-7 2-5-4-1-10 6-5 12 1M14-4l-1-7M19-3l3-7"]],
  louder: [SPEAKER, ["bold", "M6 0h14M13-7V7"]],
  quieter: [SPEAKER, ["bold", "M7 0h13"]],
  "speech-teach": [["white", BALLOON], ["line", "M-13-11h26M-13-4h26M-13 3h18"]],
  "speech-normal": [["white", BALLOON], ["line", "M-13-8h26M-13 0h16"]],
  "speech-brief": [["white", BALLOON], ["line", "M-5-4H5"]],
  teacher: [["lilac", "M-12 0v12q12 9 24 0V0z"], ["sky", "M0-16 22-5 0 6-22-5z"], ["line", "M19-3v13"], ["sun", disc(19, 13, 3)]],
  wave: [["sand", "M-11 4v-16q3-5 6 0v9-15q3-5 6 0v15-13q3-5 6 0v14-8q3-5 6 0V8q0 13-13 13-7 0-11-5l-9-11q3-6 9-1z"]],
  skip: [["sky", "M-19-14 0 0-19 14zM-2-14 17 0-2 14zM15-14h5v28h-5z"]],
  language: [["sky", disc(0, 0, 20)], ["line", "M-20 0h40M0-20q-18 20 0 40 18-20 0-40"]],
  "fetch-voice": [["sun", BALLOON], ["line", "M0-13V4M-7-3l7 7 7-7"]],
  "ask-buttons": [["sky", "M-19-20-3-11-19-2z"], ["leaf", disc(11, -11, 8)], ["rose", "M-19 4h15v15h-15z"], ["sun", "M8 3h6v5h6v6h-6v6H8v-6H2V8h6z"]],
};

const ALIASES = {
  "ask-hint": "hint",
  "ask-standings": "cup",
  "ask-rule": "book",
  lessons: "teacher",
  players: "person",
  tip: "hint",
  try: "go-on",
  welcome: "wave",
  winner: "cup",
  "skip-lessons": "skip",
  "keep-voice": "skip",
  "press-next": "next",
  "press-yes": "yes",
  "press-back": "back",
  "press-ask": "ask",
};

export const pictureOf = (name) => picture(shapes(DRAWINGS[ALIASES[name] ?? name]));

// A choice that has no picture gets its number, or its first letters, on a badge.
export function pictureFor({ label, facts, say }) {
  if (facts.language) return picture([shapes([["white", BALLOON]]), lettering(facts.language.toUpperCase(), 3)]);
  if (label in ALIASES || label in DRAWINGS) return pictureOf(label);
  const number = Object.values(facts).find(Number.isInteger);
  const badge = picture([shapes([["lilac", disc(0, 0, 20)]]), lettering(number ?? [...say].slice(0, 2).join(""))]);
  badge.classList.add("badge");
  return badge;
}
