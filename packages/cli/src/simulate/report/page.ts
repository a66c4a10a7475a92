import type { Series } from '@keelson/testing/simulator';
import type Plot from 'uplot';
import type { IncidentResult, Rehearsal } from '../rehearsal.ts';

// This code runs in the report: `PAGE_SCRIPT` is its source text. So it uses nothing from outside this file, and
// names functions only at the top level or as methods, since a compiler wraps other named ones in calls of its own.

declare const uPlot: typeof Plot;

type Values = (number | null)[];

function colour(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
}

function breakerStates(): string[] {
  return ['closed', 'half-open', 'open'];
}

function valuesOf(series: Series, key: keyof Series): Values {
  return key === 'breaker' ? series.breaker.map((state) => state && breakerStates().indexOf(state)) : series[key];
}

function compact(value: number | null): string {
  return value === null ? '' : value.toLocaleString('en-US', { notation: 'compact', maximumSignificantDigits: 3 });
}

function shadeTrouble(plot: Plot, { window: [from, to], seconds }: IncidentResult): void {
  if (to - from === seconds) return;
  const left = plot.valToPos(Math.max(from, plot.scales.x?.min ?? 0), 'x', true);
  const right = plot.valToPos(Math.min(to, plot.scales.x?.max ?? seconds), 'x', true);
  plot.ctx.save();
  plot.ctx.fillStyle = colour('trouble');
  plot.ctx.fillRect(left, plot.bbox.top, Math.max(0, right - left), plot.bbox.height);
  plot.ctx.restore();
}

function verticalScale(key: keyof Series): Plot.Scale {
  if (key === 'breaker') return { range: [-0.2, 2.2] };
  const logarithmic = key === 'p99' || key === 'limit';
  return {
    distr: logarithmic ? 3 : 1,
    range(_, least, most) {
      if (!logarithmic) return [0, Math.max(1, most * 1.08)];
      return [10 ** Math.floor(Math.log10(Math.max(1, least / 1.2))), Math.max(10, most * 1.5)];
    },
  };
}

function verticalAxis(key: keyof Series): Plot.Axis {
  if (key === 'breaker') return { splits: [0, 1, 2], values: breakerStates() };
  return {
    space: 28,
    ...((key === 'p99' || key === 'limit') && {
      splits(_plot, _axis, least, most) {
        const steps = [0, 1, 2, 3, 4, 5, 6].flatMap((power) => [10 ** power, 3 * 10 ** power]);
        return steps.filter((step) => step >= least && step <= most);
      },
      filter(_, splits) {
        return splits;
      },
    }),
    values(_, splits) {
      return splits.map(compact);
    },
  };
}

function drawChart(holder: HTMLElement, incident: IncidentResult, names: string[]): void {
  const key = holder.dataset.series as keyof Series;
  const stepped = key === 'breaker' || key === 'limit';
  const calls = incident.runs[0]?.series.calls ?? [];
  const lines = incident.runs
    .map((run, index) => ({
      values: valuesOf(run.series, key),
      style: { label: names[index], stroke: colour(`subject-${index}`), width: index ? 1.5 : 2 } as Plot.Series,
    }))
    .filter(({ values }) => values.some((value) => value !== null));
  if (key === 'successes' || key === 'requests')
    lines.push({ values: calls, style: { label: 'calls', stroke: colour('muted'), width: 1, dash: [3, 3] } });
  // The last is drawn on top.
  lines.reverse();

  const axis = { stroke: colour('muted'), font: '11px system-ui, sans-serif', ticks: { show: false } };
  const grid = { stroke: colour('rule'), width: 1 };
  const height = 170;
  const plot = new uPlot(
    {
      width: holder.clientWidth,
      height,
      cursor: { y: false, sync: { key: incident.name } },
      scales: { x: { time: false, min: 0, max: incident.seconds }, y: verticalScale(key) },
      axes: [
        {
          ...axis,
          size: 26,
          grid: { show: false },
          values(_, splits) {
            return splits.map((second) => `${second} s`);
          },
        },
        { ...axis, size: 62, grid, ...verticalAxis(key) },
      ],
      series: [
        { label: 'second' },
        ...lines.map(
          ({ style }): Plot.Series => ({
            ...style,
            ...(stepped && { paths: uPlot.paths.stepped?.({ align: 1 }) }),
            points: { show: false },
            value(_, value) {
              return (key === 'breaker' ? breakerStates()[value] : compact(value)) ?? '';
            },
          }),
        ),
      ],
      hooks: { drawClear: [(drawn) => shadeTrouble(drawn, incident)] },
    },
    [calls.map((_, second) => second + 1), ...lines.map(({ values }) => values)],
    holder,
  );
  new ResizeObserver(() => plot.setSize({ width: holder.clientWidth, height })).observe(holder);
}

/** Charts are drawn as they come near, or for printing: all at once would take seconds. */
function drawReport(): void {
  const { subjects, incidents }: Rehearsal = JSON.parse(document.getElementById('rehearsal')?.textContent ?? '');
  const names = subjects.map(({ name }) => name);
  for (const incident of incidents) {
    for (const holder of document.querySelectorAll<HTMLElement>(`#${incident.name} [data-series]`)) {
      const observer = new IntersectionObserver(
        (entries) =>
          entries.some((entry) => entry.isIntersecting) && !holder.firstChild && drawChart(holder, incident, names),
        { rootMargin: '800px' },
      );
      observer.observe(holder);
      addEventListener('beforeprint', () => holder.firstChild ?? drawChart(holder, incident, names));
    }
  }
}

const PARTS = [colour, breakerStates, valuesOf, compact, shadeTrouble, verticalScale, verticalAxis, drawChart];

export const PAGE_SCRIPT: string = `${PARTS.join('\n')}\n(${drawReport})();`;
