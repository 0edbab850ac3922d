import { type Report, view } from "./viewer.ts";

const style = `
:root { --lit: #fff; --footage: #ffa033; --ours: #40b8ff; --both: #777; --fault: #ff5577; --layout: #66dd88; --pixels: #c9a0ff }
body { color-scheme: dark; margin: 0 auto; padding: 12px 20px; max-width: 1400px; background: #16161a; color: #ddd; font: 15px/1.4 system-ui, sans-serif }
h1 { margin: 0; font-size: 20px; overflow-wrap: anywhere }
p { margin: 8px 0 }
#summary { white-space: pre-line }
main { display: grid; grid-template-columns: repeat(3, minmax(0, 1fr)); gap: 12px }
figure { margin: 0 }
canvas { display: block; width: 100%; max-height: 55vh; object-fit: contain; background: #000 }
figcaption, small { font-size: 13px; color: #aaa }
nav { display: flex; flex-wrap: wrap; gap: 0 12px; justify-content: space-between; align-items: center; font-variant-numeric: tabular-nums }
button { font: inherit }
#slider { width: 100%; margin: 0 0 8px }
#plot { display: block; width: 100%; height: 110px; background: #000; cursor: crosshair; touch-action: none }
#plot * { vector-effect: non-scaling-stroke; pointer-events: none }
polyline { fill: none; stroke-width: 2 }`;

const key = (colour: string, text: string): string => `<span style="color: var(--${colour})">${text}</span>`;

const body = `
<h1 id="title"></h1>
<p id="summary"></p>
<main>
<figure><canvas id="footage"></canvas><figcaption>Footage, reduced to the 1-bit screen</figcaption></figure>
<figure><canvas id="ours"></canvas><figcaption>Ours</figcaption></figure>
<figure><canvas id="difference"></canvas><figcaption>Difference: ${key("footage", "footage only")}, ${key("ours", "ours only")}, both</figcaption></figure>
</main>
<nav><p id="place" aria-live="polite"></p><button id="jump">Jump to the first difference</button></nav>
<input id="slider" type="range" min="0" aria-label="Picture">
<svg id="plot" viewBox="0 -0.05 1 1.1" preserveAspectRatio="none" role="img" aria-label="Scores over time">
<rect id="unjudged" y="-1" width="1" height="3" fill="#2c2c33"/>
<path d="M0 0H1M0 .5H1M0 1H1" stroke="#444"/>
<polyline id="pixels" stroke="var(--pixels)" style="stroke-width: 4"/>
<polyline id="layout" stroke="var(--layout)"/>
<path id="marker" d="M0 -1V2" stroke="var(--fault)" stroke-width="2"/>
<path id="cursor" d="M0 -1V2" stroke="#fff"/>
</svg>
<small>${key("layout", "Layout")} and ${key("pixels", "pixels")} over time, with lines at 0, 50 and 100%. What is shaded is not judged.</small>`;

/** The viewer puts all text on the page as text. With no "<" in it, none of it can end the script either. */
export function page(report: Report): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Coinop</title>
<style>${style}
</style>${body}
<script>(${view})(${JSON.stringify(report).replaceAll("<", "\\u003c")})</script>
</html>
`;
}
