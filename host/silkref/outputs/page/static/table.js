// The page of one table. All that it shows is drawn from the last state that the server has sent, and whatever is
// chosen goes back with the number of that state. The game's own game.js draws the board.

import { Bubble, tell } from "./bubble.js";
import { Choices } from "./choices.js";
import { throwConfetti } from "./confetti.js";
import { Connection } from "./connection.js";
import { byId, html, prefersStillness, translate } from "./dom.js";
import { FormSheet } from "./form.js";
import { listenForKeys } from "./keys.js";
import { outdateGesture, pause } from "./pause.js";
import { pictureOf } from "./pictures.js";
import { Replay } from "./replay.js";
import { Voice } from "./voice.js";

const CONFETTI_FOR_A_WIN = 90;
const PULSE_MS = 600;

const name = location.pathname.split("/").at(-1);
const api = `/api/tables/${name}`;
const [game] = await Promise.all([import(`/tables/${name}/game.js`), loadStyle()]);
if (game.keysPhrase) byId("keys").dataset.say = game.keysPhrase;
const firstPhrases = await translate(`${api}/phrases`);
let phrases = firstPhrases;
let state = null;

const bubble = new Bubble();
const choices = new Choices(game, request);
const formSheet = new FormSheet(name, request);
const replay = new Replay(api, showReplay);
const voice = new Voice(byId("aloud"), () => voice.speak({ say: byId("now").textContent, urgency: "prompt" }, state));
const connection = new Connection(api, takeState, showTrouble);

function loadStyle() {
  return new Promise((resolve) => {
    document.head.append(html("link", { rel: "stylesheet", href: `/tables/${name}/game.css`, load: resolve, error: resolve }));
  });
}

// There is one request at a time. A second was chosen in the state that the first is about to end.
async function request(what) {
  if (byId("table").ariaBusy) return "lost";
  byId("table").ariaBusy = true;
  const outcome = await connection.request({ ...what, moment: state?.moment });
  byId("table").ariaBusy = null;
  if (outcome === "stale") tell(phrases.stale);
  return outcome;
}

const send = (...commands) => request({ do: "send", commands });
const written = (words) => game.written?.(words, phrases) ?? words;

// docs/adding-a-game.md describes a scene.
function sceneOf(news) {
  const shared = { table: name, phrases, written, tell, redraw, news };
  if (replay.step) return { ...shared, live: false, send: () => {}, choices: [] };
  const { moment, game: began, due, prompt, answer, menu } = state;
  return { ...shared, live: !state.watch_only, send, moment, began, due, prompt, answer, menu, choices: state.choices };
}

function takeState(next) {
  const hasMovedOn = next.moment !== state?.moment;
  state = next;
  showTrouble(null);
  if (hasMovedOn) {
    pause(...document.querySelectorAll(".play, #questions, #open-questions"));
    byId("confirm").close("keep");
    replay.close();
  }
  const news = bubble.show(state.captions, written);
  for (const caption of news) voice.speak(caption, state);
  if (news.some(({ kind }) => kind === "listening")) byId("listen").animate({ scale: [1, 1.25, 1] }, prefersStillness() ? 0 : PULSE_MS);
  if (news.some(({ kind }) => kind === "winner")) throwConfetti(CONFETTI_FOR_A_WIN);
  draw(news, hasMovedOn);
  if (state.language !== phrases.language) changeLanguage();
}

async function changeLanguage() {
  phrases = await translate(`${api}/phrases`);
  redraw();
}

function redraw() {
  draw([], false);
  formSheet.build();
}

function showReplay() {
  if (replay.step) {
    bubble.say([{ say: written(replay.step.say), urgency: "news" }]);
    tell(written(replay.step.say));
  } else {
    bubble.forget();
    bubble.show(state.captions, written);
  }
  redraw();
}

function draw(news, hasMovedOn) {
  const scene = sceneOf(news);
  const focused = document.activeElement;
  const form = scene.live ? formDue() : undefined;
  const mode = modeWith(form);
  const hasNewMode = mode !== byId("table").dataset.mode;
  Object.assign(byId("table").dataset, { mode, due: state.due, moment: state.moment });
  byId("open-replay").hidden = !state.has_begun;
  byId("open-questions").hidden = state.watch_only || state.is_welcoming;
  byId("listen").hidden = !state.can_listen;
  byId("pad").hidden = state.watch_only;
  for (const id of ["board", "moves", "form"]) byId(id).inert = mode === "questions";
  game.draw(replay.step?.view ?? state.view, scene.send, phrases, scene);
  choices.show(state, scene);
  const hasNewForm = formSheet.show(form, state, scene);
  bubble.entitle(mode === "play" ? written(state.menu.entered.at(-1) ?? "") : "");
  if (hasMovedOn && (hasNewMode || hasNewForm || !form?.shared)) outdateGesture();
  const hasLostFocus = focused !== document.body && !isInUse(document.activeElement);
  if (hasLostFocus || (hasNewMode && focused === byId("open-questions"))) focusOnWhatIsDue(mode);
}

// A form gives way once the four buttons have gone into a group, unless others may be filling it in.
function formDue() {
  const form = game.forms?.[state.due];
  const isInAGroup = !state.menu.asking && state.menu.entered.length > 0;
  return isInAGroup && !form?.shared ? undefined : form;
}

function modeWith(form) {
  if (replay.step) return "replay";
  if (state.menu.asking && !state.watch_only) return "questions";
  return form ? "form" : "play";
}

const isInUse = (node) => node !== document.body && node.id !== "moves" && node.getClientRects().length && !node.closest("[inert]");

function focusOnWhatIsDue(mode) {
  const selectors = {
    replay: ["#later"],
    questions: ["#question-tiles [aria-current]", "#question-tiles button"],
    form: ["#form button.main"],
    play: ["#choices [aria-current]", "#choices button", '#board [tabindex="0"]', "#moves"],
  };
  const found = selectors[mode].map((selector) => document.querySelector(selector)).find(Boolean);
  (found ?? byId("now")).focus({ preventScroll: true });
}

// The cause is the key of a phrase, or null once all is well. Nothing can be tapped meanwhile.
function showTrouble(cause) {
  const trouble = byId("trouble");
  if ((cause ?? "") === (trouble.dataset.cause ?? "")) return;
  trouble.dataset.cause = cause ?? "";
  trouble.replaceChildren(...(cause ? [html("p", {}, pictureOf(cause), phrases[cause])] : []));
  for (const id of ["board", "moves", "form", "questions", "pad"]) byId(id).inert = Boolean(cause);
  if (cause) bubble.forget();
}

// Whoever has filled a form in and then taps Yes means that form, and not the answer that the referee had offered.
function press(button) {
  const meansTheForm = button === "yes" && !state?.menu.browsing && formSheet.isBegun;
  if (meansTheForm) formSheet.submit();
  else send(button);
}

// Browsers allow this only on this computer's own page, and let go of it whenever the page is hidden.
function keepScreenAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {}); // A low battery may forbid it.
}

document.title = `${name} - Silkref`;
byId("name").textContent = name;
for (const node of document.querySelectorAll("[data-picture]")) node.prepend(pictureOf(node.dataset.picture));
for (const button of byId("pad").children) button.onclick = () => press(button.dataset.press);
byId("listen").onclick = () => send("listen");
listenForKeys(game, () => sceneOf([]));
document.addEventListener("visibilitychange", keepScreenAwake);
keepScreenAwake();
