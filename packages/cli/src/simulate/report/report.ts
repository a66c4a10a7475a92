import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Series, Simulation } from '@keelson/testing/simulator';
import type { IncidentResult, Rehearsal } from '../rehearsal.ts';
import { describeSetting, markOf, type TargetRow, targetRows } from '../wording.ts';
import { html, Markup } from './markup.ts';
import { PAGE_SCRIPT } from './page.ts';
import { STYLE } from './style.ts';

type Subjects = Rehearsal['subjects'];

const CHARTS: readonly [series: keyof Series, title: string, unit: string][] = [
  ['successes', 'Successes', 'per second'],
  ['requests', 'Load on the server', 'requests per second'],
  ['p99', 'Latency of successes', 'p99, ms'],
  ['limit', 'Concurrency limit', 'requests in flight'],
  ['breaker', 'Breaker', 'state'],
  ['pace', 'Learnt pace', 'calls per second'],
];

const MOST_CAUSES = 4;

const plotFile = (name: string) => readFileSync(createRequire(import.meta.url).resolve(`uplot/dist/${name}`), 'utf8');

/** One page that needs no other file and may make no request. */
export function renderReport(rehearsal: Rehearsal): string {
  const { setting, subjects, incidents } = rehearsal;
  const script = `${plotFile('uPlot.iife.min.js')}\n${PAGE_SCRIPT}`;
  const scriptHash = createHash('sha256').update(script).digest('base64');
  const title = `Incident rehearsal: ${subjects[0]?.name}`;
  // Without a "<", nothing in the data can end its element.
  const data = JSON.stringify(rehearsal).replaceAll('<', '\\u003c');

  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${scriptHash}'">
<title>${title}</title>
<style>${new Markup(plotFile('uPlot.min.css') + STYLE)}</style>
<h1>${title}</h1>
<dl>${describeSetting(setting).map(([label, text]) => html`<div><dt>${label}</dt><dd>${text}</dd></div>`)}</dl>
<div class="scores">${subjects.map((_, index) => score(rehearsal, index))}</div>
<section id="overview">${resultTable(subjects, html`<th>Incident</th>`, incidents.map(overviewRows))}</section>
${incidents.map((incident) => incidentSection(incident, subjects))}
<footer>Simulated by Keelson in virtual time. Failures are independent, and bodies, connection pools and CPU cost are
not modelled. Hooks do not run, and a fallback does not count as a success.</footer>
<script type="application/json" id="rehearsal">${new Markup(data)}</script>
<script>${new Markup(script)}</script>
</html>
`.text;
}

const verdictClass = (holds: boolean | undefined) => (holds === undefined ? 'aside' : holds ? 'holds' : 'short');
const verdictText = (holds: boolean | undefined) => (holds ? 'holds' : 'falls short');

function score({ subjects, incidents }: Rehearsal, index: number): Markup {
  const { name = '', held = 0 } = subjects[index] ?? {};
  const marks = incidents.map(({ name, runs }) => {
    const holds = runs[index]?.holds;
    return html`<a class="${verdictClass(holds)}" href="#${name}" title="${name} ${verdictText(holds)}"></a>`;
  });
  const missed = incidents.filter(({ runs }) => !runs[index]?.holds);
  const links = missed.map(
    ({ name }, place) => html`${place ? ', ' : 'Falls short in '}<a href="#${name}">${name}</a>`,
  );
  return html`<div class="score"><div class="subject-${index}">${name}</div>
<b>${held}</b> <span class="aside">of ${incidents.length} incidents held</span>
<div class="marks">${marks}</div><p>${links}</p></div>`;
}

function resultTable(subjects: Subjects, leadingHead: Markup | string, bodies: Markup[]): Markup {
  const names = subjects.map(({ name }, index) => html`<th class="number subject-${index}">${name}</th>`);
  return html`<div class="scroll"><table class="results">
<thead><tr>${leadingHead}<th>Figure</th><th class="number">Target</th>${names}</tr></thead>${bodies}</table></div>`;
}

function targetCells({ label, target, results }: TargetRow): Markup {
  const cells = results.map(
    ({ text, holds }) => html`<td class="number ${verdictClass(holds)}">${text}&nbsp;${markOf(holds)}</td>`,
  );
  return html`<td>${label}</td><td class="number aside">${target}</td>${cells}`;
}

function overviewRows(incident: IncidentResult): Markup {
  const rows = targetRows(incident);
  const heading = html`<th rowspan="${rows.length}"><a href="#${incident.name}">${incident.name}</a>
<span class="aside">${incident.summary}</span></th>`;
  return html`<tbody>${rows.map((row, index) => html`<tr>${index ? '' : heading}${targetCells(row)}</tr>`)}</tbody>\n`;
}

function causesCell({ failures }: Simulation): Markup {
  const causes = Object.entries(failures).slice(0, MOST_CAUSES);
  const lines = causes.map(([cause, count]) => html`<div>${cause}: ${count.toLocaleString('en-US')}</div>`);
  return html`<td class="number aside">${lines.length ? lines : 'none'}</td>`;
}

function incidentSection(incident: IncidentResult, subjects: Subjects): Markup {
  const { name, summary, seconds, window, capacity, runs } = incident;
  const holds = runs[0]?.holds;
  const when = window[1] - window[0] < seconds ? ` Figures cover the shaded time, ${window[0]} to ${window[1]} s.` : '';
  const most = capacity ? ` The server can answer ${Number(capacity.toPrecision(3))} a second.` : '';
  const rows = html`<tbody>${targetRows(incident).map((row) => html`<tr>${targetCells(row)}</tr>`)}
<tr><td colspan="2">failed calls, of ${runs[0]?.figures.calls.toLocaleString('en-US') ?? 0}</td>${runs.map(causesCell)}</tr></tbody>`;
  const charts = CHARTS.filter(([key]) => runs.some(({ series }) => series[key].some((value) => value !== null))).map(
    ([key, title, unit]) =>
      html`<figure><figcaption>${title} <span class="aside">${unit}</span></figcaption><div data-series="${key}"></div></figure>`,
  );
  return html`<section id="${name}">
<header><h2>${name}</h2><span class="${verdictClass(holds)}">${verdictText(holds)}</span><a class="aside" href="#overview">Overview</a></header>
<p>${summary}${most}${when}</p>
${resultTable(subjects, '', [rows])}
<div class="charts">${charts}</div>
</section>\n`;
}
