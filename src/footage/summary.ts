import { cabinets } from "../machine/games.ts";
import type { Against } from "./compare.ts";
import type { Findings, Parting } from "./findings.ts";
import { guides } from "./games/guides.ts";
import type { FleetSample } from "./pace.ts";

const mostNamed = 3;

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Rounded down, so that 100% is exact. */
function percent(score: number): string {
  return `${Math.floor(score * 1000 + 1e-6) / 10}%`;
}

function someOf(names: readonly string[]): string {
  return names.slice(0, mostNamed).join(", ") + (names.length > mostNamed ? " and more" : "");
}

function describeFaults({ faults }: Parting): string {
  // Extra light comes in many small pieces, so one stands for all.
  const named = faults.filter((fault) => fault.thing || fault === faults.find(({ thing }) => !thing));
  const said = { missing: "is missing", moved: "is out of place", unlike: "is not as ours is" };
  return someOf(
    named.map(({ kind, thing, box: [x, y] }) =>
      kind === "extra" ? `something extra is at (${x}, ${y})` : `${thing} at (${x}, ${y}) ${said[kind]}`,
    ),
  );
}

function describeParting(parting: Parting): string {
  const time = parting.time === null ? "" : `, ${parting.time.toFixed(2)} s`;
  return `frame ${parting.frame} (picture ${parting.picture}${time}): ${describeFaults(parting)}`;
}

function whatItIs({ game, playfield, rotation, pictures }: Findings): string {
  const turned = rotation === 0 ? "" : `, turned ${rotation} degrees`;
  return `${cabinets[game].title}, ${counted(pictures, "picture")}, playfield ${playfield.join(",")}${turned}`;
}

function describeFleet({ alive, position, whole }: FleetSample): string {
  return `${counted(alive, "invader")} ${whole ? "alive" : "in view"} at (${position?.x}, ${position?.y})`;
}

function measurements({ fleet, speed }: Findings): string[] {
  const seen = fleet?.filter(({ position }) => position) ?? [];
  // A fleet comes on one invader at a time.
  const fullest = seen.reduce((a, b) => (b.alive > a.alive ? b : a), seen[0]);
  const [from, to] = [fullest, seen.at(-1)].map((sample) => sample && describeFleet(sample));
  return [
    ...(from ? [`Fleet: ${from}${to === from ? "" : `, and in the end ${to}`}`] : fleet ? ["Fleet: none in view"] : []),
    ...(speed === null ? [] : [`Speed: ${speed.toFixed(2)} (1 is true speed)`]),
  ];
}

function scores({ game, judged, glitches, firstFrame, lastFrame, layout, pixels }: Findings): string[] {
  if (layout === null || pixels === null) return [];
  const frames = firstFrame === lastFrame ? `Frame ${firstFrame}` : `Frames ${firstFrame} to ${lastFrame}`;
  const aside = guides[game].crisp ? "" : " (pixels do not decide in a vector game)";
  const passedOver = glitches > 0 ? `; ${counted(glitches, "picture")} wrong for only a moment` : "";
  return [
    `${frames}, ${counted(judged, "picture")}: layout ${percent(layout)}, pixels ${percent(pixels)}${aside}${passedOver}`,
  ];
}

function artNote({ game, otherArt, driftsFrom, verdict }: Findings): string[] {
  if (otherArt.length === 0 || verdict === "unknown inputs") return [];
  const strips = new Set(otherArt.map((art) => art.split(" ")[0]));
  const note = `The footage has other art (${someOf([...strips])}), for which only the layout is judged.`;
  if (game !== "invaders") return [note];
  const drift = `Other art can change the game from frame ${driftsFrom}, where a shot or bomb first reaches something.`;
  const advice = '"coinop roms lift" takes the art from footage, for --roms.';
  return [note, driftsFrom === null ? advice : `${drift} ${advice}`];
}

function rulesNote({ game }: Findings, { recording }: Against): string[] {
  return Object.entries(guides[game].switches)
    .filter(([name, value]) => recording && recording.switches[name] !== value)
    .map(([name, value]) => `The recording was run with ${name}=${value}, as the original is, not as it was made.`);
}

function conclusion({ verdict, parting, lastFrame, driftsFrom, judged }: Findings, { recording }: Against): string {
  const run = recording ? "the recording" : "attract mode";
  if (verdict === "difference" && parting) return `Differs from ${run} at ${describeParting(parting)}.`;
  if (verdict === "match") {
    return driftsFrom === null ? `Matches ${run}.` : `Matches ${run} up to frame ${lastFrame}; the rest is not judged.`;
  }
  if (verdict === "no match") {
    const nearest = parting && driftsFrom === null ? ` The nearest is ${describeParting(parting)}.` : "";
    return `No frame of ${run} matches.${nearest}`;
  }
  if (recording) return `The recording ends at frame ${recording.frames - 1}, and the inputs after that are unknown.`;
  const why = judged > 0 ? `it leaves attract mode after frame ${lastFrame}` : "no frame of attract mode matches it";
  return `Its inputs are unknown: ${why}. Give them with --recording to compare it frame by frame.`;
}

/** The few plain lines. The verdict is the last. */
export function summarise(findings: Findings, against: Against): string[] {
  return [
    whatItIs(findings),
    ...measurements(findings),
    ...scores(findings),
    ...artNote(findings),
    ...rulesNote(findings, against),
    conclusion(findings, against),
  ];
}
