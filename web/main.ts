import { type GameName, gameNames, isGameName } from "../src/machine/games.ts";
import { readRomImage } from "../src/machine/rom-image.ts";
import { gameInAddress, recordingInAddress, updateAddress } from "./address.ts";
import { Speaker } from "./audio/speaker.ts";
import { Display } from "./display/display.ts";
import { byId, patch } from "./dom.ts";
import { Devices } from "./input/devices.ts";
import { learnKeyboardLayout } from "./input/input-labels.ts";
import { Inspector } from "./inspector/inspector.ts";
import { Operator } from "./operator.ts";
import { showControls } from "./panels/card.ts";
import { answerDialogs, closeDialogs, isDialogOpen, steerDialog } from "./panels/dialogs.ts";
import { Menu } from "./panels/menu.ts";
import { attempt, complain, tell } from "./panels/notices.ts";
import { confirm, prepare } from "./panels/questions.ts";
import { Rails } from "./panels/rails.ts";
import { Rebinder } from "./panels/rebinder.ts";
import { Transport } from "./panels/transport.ts";
import { Arcade } from "./play/arcade.ts";
import { FrameLoop } from "./play/frame-loop.ts";
import type { Session } from "./play/session.ts";
import { Preferences } from "./preferences.ts";
import { SavedData } from "./storage/saved-data.ts";
import { Store } from "./storage/store.ts";
import { watcher } from "./watcher.ts";

const served = globalThis.coinopServed;
const servedRoms = served?.roms && Uint8Array.from(served.roms);
const saved = new SavedData(new Store(() => localStorage, tell), served !== undefined);
const preferences = new Preferences(saved);
const arcade: Arcade = new Arcade(
  firstGame(),
  saved,
  { confirm, prepare: (timeline) => prepare(timeline, () => operator.pauseIfPlaying()), tell },
  servedRoms,
);
const speaker = new Speaker();
const devices = new Devices(preferences, {
  pressed(action, device): void {
    speaker.wake();
    if (action === "menu") menu.open();
    else operator.pressed(action, device);
  },
  padUsedInDialog: (input): void => {
    if (!rebinder.offer("pad", input)) steerDialog(input);
  },
});
const operator: Operator = new Operator(arcade, preferences, () => devices.buttons.controls);
const loop = new FrameLoop(arcade, devices.buttons, speaker);
const display = new Display(byId("room"), byId("picture"), byId("glass"));
const rails = new Rails(operator, devices.buttons);
const transport = new Transport(arcade, operator);
const inspector = new Inspector(loop);
const menu = new Menu(arcade, operator, preferences, saved);
const rebinder = new Rebinder(preferences);

/** The session that the address's link was opened into. */
let linked: Session | undefined;

const followControls = watcher(showControls);
const followSession = watcher((session: Session, watching: boolean) => {
  const { game } = session.machine;
  updateAddress(game, watching && session === linked);
  if (game !== preferences.settings.game) preferences.change({ game });
});

function firstGame(): GameName {
  const last = preferences.settings.game;
  let game = servedRoms ? readRomImage(servedRoms).game : isGameName(last) ? last : gameNames[0];
  attempt("Cannot follow the address", () => {
    game = gameInAddress() ?? game;
  });
  return game;
}

function openLink(): Promise<void> {
  closeDialogs();
  return attempt("Cannot open the link", async () => {
    const recording = recordingInAddress();
    if (recording) await arcade.watch(recording);
    linked = arcade.session;
  });
}

function refresh(now: number): void {
  requestAnimationFrame(refresh);
  devices.gamepads.poll();
  const running = loop.refresh(now, document.hidden || isDialogOpen());
  const { session } = arcade;
  const { volume, muted } = preferences.settings;
  patch(speaker, { volume, muted });
  followSession(session, session.watching);
  show(running);
}

function show(running: boolean): void {
  const { session } = arcade;
  const { machine } = session;
  const { settings, bindings, looks } = preferences;
  followControls(machine.cabinet, bindings, devices.inHand);
  rails.update(session, settings.muted);
  transport.update();
  inspector.update(session, operator.inspecting);
  display.draw(machine, looks[machine.cabinet.tube.kind], running);
}

function turnAway(): void {
  devices.buttons.releaseAll();
  speaker.hush();
  operator.pauseIfPlaying();
}

answerDialogs();
addEventListener("hashchange", openLink);
addEventListener("pagehide", turnAway);
document.addEventListener("visibilitychange", () => document.hidden && turnAway());
// A browser lets sound start, or start again after a phone call, only in answer to one of these.
for (const gesture of ["keydown", "pointerdown", "pointerup", "touchend"])
  addEventListener(gesture, () => speaker.wake());

if (served?.error) complain(`The art does not build: ${served.error}`);
// The first picture waits for neither a stored game nor a link, which can be hours long.
show(false);
await arcade.resume();
await openLink();
learnKeyboardLayout().then(() => showControls(arcade.session.machine.cabinet, preferences.bindings, devices.inHand));
requestAnimationFrame(refresh);
