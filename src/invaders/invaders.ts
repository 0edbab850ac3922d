import type { Board } from "../hardware/board.ts";
import type { Monitor } from "../hardware/monitor.ts";
import { ScreenChecksum } from "../hardware/screen-checksum.ts";
import { decodeSpriteRom } from "../hardware/sprite-rom.ts";
import type { Game, HighScore, Outline, Setup } from "../parts/game.ts";
import { Script } from "../parts/script.ts";
import { midCycle } from "./beam.ts";
import { Canvas } from "./canvas.ts";
import { usualTakeoverDelay } from "./costs/jobs.ts";
import { Events } from "./events.ts";
import type { InvadersObservation } from "./observation.ts";
import { observe } from "./observe.ts";
import { outlines } from "./outlines.ts";
import { coinScreen, powerOn, title } from "./scripts/attract.ts";
import { Crew } from "./scripts/crew.ts";
import { demo } from "./scripts/demo.ts";
import { cannonLost, changePlayers, invasion, playerOut } from "./scripts/losing.ts";
import { referee } from "./scripts/referee.ts";
import type { Sequence } from "./scripts/sequence.ts";
import { newGame, startScreen } from "./scripts/starting.ts";
import { enter, prompt, waveCleared } from "./scripts/waves.ts";
import { spriteLayout } from "./sprites.ts";
import type { InvadersSwitches } from "./switches.ts";
import { World } from "./world.ts";

/** The game on its board: two beam events a frame, and one script in the time between them. */
export class Invaders implements Game<InvadersObservation> {
  readonly monitor: Monitor;
  private readonly world: World;
  private readonly events: Events;
  private readonly crew: Crew;
  private readonly script: Script<Sequence>;
  #checksum: ScreenChecksum | undefined;

  constructor(
    private readonly board: Board,
    { switches, rom, highScores }: Setup<InvadersSwitches>,
  ) {
    const canvas = new Canvas(decodeSpriteRom(spriteLayout, rom));
    this.monitor = { screen: canvas.screen, vectors: Object.freeze([]), blitter: canvas };
    this.world = new World(board, canvas, switches, highScores[0]?.score ?? 0, () => this.takeOver("invasion"));
    this.events = new Events(this.world, (sequence) => this.takeOver(sequence));
    this.crew = new Crew(this.world);
    const { events, crew } = this;
    this.script = new Script<Sequence>(
      {
        powerOn: powerOn(crew, () => events.top()),
        title: title(crew),
        demo: demo(crew),
        coinScreen: coinScreen(crew),
        startScreen: startScreen(crew),
        newGame: newGame(crew),
        prompt: prompt(crew),
        enter: enter(crew),
        referee: referee(crew),
        waveCleared: waveCleared(crew),
        cannonLost: cannonLost(crew),
        changePlayers: changePlayers(crew),
        invasion: invasion(crew),
        playerOut: playerOut(crew),
      },
      this.world.players,
    );
    board.scheduler.everyFrame({ name: "top event", at: 0, serve: () => events.top() });
    board.scheduler.everyFrame({ name: "mid event", at: midCycle, serve: () => events.mid() });
    board.scheduler.betweenEvents(this.script);
  }

  get credits(): number {
    return this.world.coinSlot.credits;
  }

  get playing(): boolean {
    return this.world.status.gameOn;
  }

  highScores(): HighScore[] {
    const score = this.world.players.highScore;
    return score > 0 ? [{ score, initials: "" }] : [];
  }

  outlines(): Outline[] {
    return outlines(this.world);
  }

  observe(frame: number): InvadersObservation {
    this.#checksum ??= new ScreenChecksum(this.monitor.screen);
    return observe(this.world, this.board.sound, frame, this.#checksum.read());
  }

  /** From an event: abandons the foreground wherever it is. */
  private takeOver(sequence: Sequence): void {
    const { scheduler } = this.board;
    scheduler.takeOver(this.script.pauseAfter(scheduler.overhang) ?? usualTakeoverDelay);
    this.script.jumpTo(sequence);
  }
}
