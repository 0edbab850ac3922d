import { InputError } from "../../src/machine/input-error.ts";
import type { Switch, SwitchValue } from "../../src/parts/game.ts";
import { addressOf } from "../address.ts";
import { byId, html, onClick } from "../dom.ts";
import type { Operator } from "../operator.ts";
import type { Arcade } from "../play/arcade.ts";
import type { Preferences } from "../preferences.ts";
import type { SavedData } from "../storage/saved-data.ts";
import { closeDialogs } from "./dialogs.ts";
import { acceptDrops, openFile, saveRecording, saveScreenshot } from "./files.ts";

function nameOf(value: SwitchValue): string {
  if (typeof value === "boolean") return value ? "Yes" : "No";
  return String(value).replace(/^./, (first) => first.toUpperCase());
}

/** The dialog with the switches, the look, and the files. */
export class Menu {
  private readonly dialog = byId<HTMLDialogElement>("menu");
  private readonly look = byId<HTMLSelectElement>("look");
  private readonly glow = byId<HTMLInputElement>("glow");
  private readonly volume = byId<HTMLInputElement>("volume");

  constructor(
    private readonly arcade: Arcade,
    private readonly operator: Operator,
    private readonly preferences: Preferences,
    private readonly saved: SavedData,
  ) {
    const { look, glow, volume } = this;
    const picker = byId<HTMLInputElement>("file");
    const closingFor = (id: string, act: () => unknown): void =>
      onClick(id, () => {
        this.dialog.close();
        act();
      });
    onClick("open-menu", () => this.open());
    closingFor("two-players", () => arcade.start(2));
    closingFor("reset", () => arcade.reset());
    closingFor("built-in-art", () => arcade.useBuiltInRoms());
    onClick("save-recording", () => saveRecording(arcade.session));
    onClick("save-screenshot", () => saveScreenshot(arcade.session));
    onClick("copy-link", () => this.copyLink());
    onClick("open-file", () => picker.click());
    look.onchange = (): void => {
      preferences.change({ [`${arcade.session.machine.cabinet.tube.kind}Look`]: look.value === "tube" });
      this.showLook();
    };
    glow.onchange = (): void => preferences.change({ glow: glow.checked });
    volume.oninput = (): void => preferences.change({ volume: volume.valueAsNumber, muted: false });
    picker.onchange = (): void => {
      if (picker.files?.[0]) this.openFile(picker.files[0]);
      // Otherwise picking the same file again would be no change.
      picker.value = "";
    };
    acceptDrops((file) => this.openFile(file));
  }

  open(): void {
    const { game, session } = this.arcade;
    const { cabinet } = session.machine;
    this.operator.pauseIfPlaying();
    byId("game-title").textContent = cabinet.title;
    byId("switches").replaceChildren(...Object.entries(cabinet.switches).map((entry) => this.switchRow(...entry)));
    byId<HTMLButtonElement>("two-players").disabled = session.machine.playing || session.watching;
    byId("built-in-art").hidden = !this.saved.roms(game);
    byId("link-row").hidden = true;
    this.volume.valueAsNumber = this.preferences.settings.volume;
    this.showLook();
    this.dialog.showModal();
  }

  private showLook(): void {
    const { tube, glow } = this.preferences.looks[this.arcade.session.machine.cabinet.tube.kind];
    this.look.value = tube ? "tube" : "pixels";
    this.glow.checked = glow;
    this.glow.disabled = !tube;
  }

  private switchRow(name: string, { label, values }: Switch): HTMLElement {
    const { arcade, saved } = this;
    const select = html(
      "select",
      {},
      ...values.map((value) => html("option", { value: String(value) }, nameOf(value))),
    );
    const showSetting = (): void => {
      select.value = String(saved.switches(arcade.game)[name]);
    };
    select.onchange = async (): Promise<void> => {
      await arcade.setSwitches({ ...saved.switches(arcade.game), [name]: values[select.selectedIndex] });
      byId<HTMLButtonElement>("two-players").disabled &&= arcade.session.machine.playing || arcade.session.watching;
      showSetting();
    };
    showSetting();
    return html("label", { className: "row" }, label, select);
  }

  private async copyLink(): Promise<void> {
    const field = byId<HTMLInputElement>("link");
    const status = byId("link-status");
    byId("link-row").hidden = field.hidden = false;
    try {
      field.value = addressOf(this.arcade.session.timeline.toRecording());
      await navigator.clipboard.writeText(field.value);
      status.textContent = "Copied";
    } catch (error) {
      // Either there is no link to copy, or the browser keeps its clipboard to itself.
      field.hidden = error instanceof InputError;
      status.textContent = field.hidden ? "Too long for a link. Save it as a file." : "Copy this";
      field.select();
    }
    // On a phone it would be below the edge of the dialog.
    byId("link-row").scrollIntoView({ block: "nearest" });
  }

  private openFile(file: File): void {
    closeDialogs();
    openFile(file, this.arcade);
  }
}
