export const styles = `
:root {
  color-scheme: light dark;
  --page: #f7f7f5; --card: #fff; --ink: #1c1f24; --quiet: #5c636e; --rule: #e2e3e4; --link: #8b929c;
  --green: #17703c; --blue: #1a5bc7; --red: #b9261f; --amber: #855400; --violet: #6b40bf;
  --mono: ui-monospace, "SF Mono", Menlo, Consolas, monospace;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #111317; --card: #191c22; --ink: #e8eaed; --quiet: #9ca4b0; --rule: #2d323b; --link: #69727f;
    --green: #62cf8c; --blue: #7fb2ff; --red: #ff8f87; --amber: #e8b754; --violet: #bda2f7;
  }
}
* { box-sizing: border-box; --tint: color-mix(in srgb, var(--tone) 9%, var(--card)); }
[hidden] { display: none !important; }
body {
  --tone: var(--quiet);
  max-width: 1440px; margin: 0 auto; padding: 24px clamp(16px, 3vw, 40px);
  font: 14px/1.5 Inter, system-ui, sans-serif; color: var(--ink); background: var(--page); overflow-wrap: anywhere;
}
h1, h2, h3, p, ul, ol, dl, dd, pre { margin: 0; padding: 0; }
h1 { margin: 14px 0 16px; max-height: 5em; overflow: auto; font-size: 27px; line-height: 1.3; font-weight: 650; letter-spacing: -.02em; }
h2 { font-size: 16px; font-weight: 650; }
h3, dt, th { font-size: 12px; font-weight: 500; color: var(--quiet); }
b { font-weight: 600; }
a { color: var(--blue); text-underline-offset: 3px; }
:focus-visible { outline: 2px solid var(--blue); outline-offset: 2px; }
code, pre, .id { font: 12px/1.6 var(--mono); unicode-bidi: isolate; }
code, pre { border-radius: 4px; padding: 1px 5px; background: color-mix(in srgb, var(--ink) 6%, transparent); }
pre { margin: 4px 0; padding: 8px 10px; max-height: 260px; overflow: auto; white-space: pre-wrap; }
input { font: inherit; color: inherit; accent-color: var(--blue); vertical-align: middle; }
#filter { width: 230px; margin-left: 8px; padding: 5px 10px; border: 1px solid var(--link); border-radius: 7px; background: var(--card); }
::placeholder { color: var(--quiet); }
section, footer { margin-top: 26px; }
.symbols { position: absolute; width: 0; height: 0; }
.heading, .source, nav, .legend, .legend li, .summary, .summary dl, .progress p { display: flex; flex-wrap: wrap; align-items: center; gap: 4px 18px; }
.heading, .summary { justify-content: space-between; }
section > .heading { margin-bottom: 8px; }
nav a { color: var(--quiet); text-decoration: none; }
nav a:hover { color: var(--ink); }
.source { gap: 4px 12px; }
.quiet, .note, .legend, .number, .source .id { color: var(--quiet); }
.quiet, .legend, .number { font-size: 12.5px; }
.note { margin: 6px 0; }
.number { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
.card { border: 1px solid var(--rule); border-radius: 10px; background: var(--card); }
.alert { --tone: var(--amber); margin-bottom: 16px; padding: 9px 14px; border: 1px solid var(--tone); border-radius: 8px; background: var(--tint); white-space: pre-line; }

.completed { --tone: var(--green); }
.active { --tone: var(--blue); }
.blocked, .failed, .cycle, .severity-critical, .severity-high { --tone: var(--red); }
.pending, .skipped { --tone: var(--quiet); }
.collision, .severity-medium { --tone: var(--amber); }
.status { display: inline-flex; align-items: center; gap: 5px; flex: none; color: var(--tone); font-size: 12.5px; font-weight: 550; white-space: nowrap; }
.status svg { width: 1.15em; height: 1.15em; fill: none; stroke: currentColor; stroke-width: 1.5; stroke-linecap: round; stroke-linejoin: round; }
.tag {
  display: inline-block; margin-right: 4px; padding: 0 7px; border-radius: 9px; font-size: 11px; line-height: 16px; font-weight: 550; white-space: nowrap;
  color: var(--tone); background: var(--tint); border: 1px solid color-mix(in srgb, var(--tone) 40%, var(--card));
}

.summary { gap: 16px 48px; }
.summary dl { gap: 8px 36px; }
.summary dd { font-size: 19px; font-weight: 600; letter-spacing: -.01em; }
.progress { flex: 0 1 460px; }
.progress > svg { display: block; width: 100%; height: 10px; margin-bottom: 8px; border-radius: 5px; }
.progress rect { fill: var(--tone); stroke: var(--page); stroke-width: 2; }
.progress rect.pending { fill: var(--rule); }

.legend li { gap: 6px; }
.line { width: 24px; border-top: 3px solid var(--ink); }
.line.cycle { border-top: 2px dashed var(--red); }
.line.part { border-top: 2px dotted var(--link); }
.canvas { overflow: auto; max-height: 82vh; }
.canvas > svg { display: block; margin: auto; }
@media (min-width: 1100px) { .small > svg { max-width: 100%; height: auto; } }
#graph:has(#fit:checked) .canvas > svg { max-width: 100%; max-height: 80vh; height: auto; }
#graph:has(#fit:checked) :is(.box, .link) { vector-effect: non-scaling-stroke; }
#graph:has(#fit:checked) .link.plain { stroke-width: .5; }
.link { fill: none; stroke: var(--link); stroke-width: 1.25; }
.link.critical { stroke: var(--ink); stroke-width: 2.5; }
.link.cycle { stroke: var(--red); stroke-width: 2; stroke-dasharray: 6 3; }
.link.part { stroke-dasharray: 2 3; }
.link.near { stroke: var(--blue); stroke-width: 2.5; }
.link.far { opacity: .3; }
marker { fill: var(--link); }
marker.critical { fill: var(--ink); }
marker.cycle { fill: var(--red); }
.node { color: var(--ink); outline: none; text-decoration: none; scroll-margin: 48px; }
.box { fill: var(--tint); stroke: color-mix(in srgb, var(--tone) 50%, var(--card)); }
.pending .box, .skipped .box { fill: var(--card); }
.skipped .box { stroke-dasharray: 4 3; }
.critical .box { stroke: var(--ink); stroke-width: 2; }
.halo { fill: none; stroke-width: 2.5; }
.node:focus .halo, .node:hover .halo { stroke: var(--blue); }
.tags { display: flex; justify-content: end; height: 18px; padding-right: 4px; }
.top { display: flex; justify-content: space-between; gap: 6px; padding: 1px 10px 2px; }
.top .id { font-size: 11px; color: var(--quiet); }
.top .status { font-size: 11px; gap: 3px; }
.top .id, .lane > span { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.title { display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 2; overflow: hidden; padding: 0 10px; font-size: 13px; line-height: 17px; font-weight: 550; }

.findings li { display: grid; grid-template-columns: 68px 1fr; gap: 8px; place-items: baseline start; padding: 10px 16px; }
.findings li + li, details + details { border-top: 1px solid var(--rule); }
.findings p + p { margin-top: 3px; }
.findings .id { margin-left: 4px; }

.timeline { overflow: auto; max-height: 82vh; padding: 12px 16px; }
.lanes { position: relative; min-width: 900px; padding-top: 20px; }
.lane { position: relative; display: grid; grid-template-columns: 120px 1fr 104px; align-items: center; }
.lane > svg { width: 100%; height: 28px; overflow: visible; }
.lane a { color: var(--ink); text-decoration-color: var(--rule); }
.lane a:focus-visible, summary:focus-visible { outline-offset: -2px; }
.axis { position: absolute; top: 0; left: 120px; width: calc(100% - 224px); height: 100%; font-size: 11px; fill: var(--quiet); }
.tick { stroke: var(--rule); }
.pause { stroke: var(--link); stroke-width: 2; stroke-dasharray: 2 3; }
.bar { --tone: var(--quiet); }
.bar[data-role=test] { --tone: var(--violet); }
.bar[data-role=implement] { --tone: var(--blue); }
.bar[data-role=audit] { --tone: var(--green); }
.bar.failed, .bar.blocked, .bar.interrupted { --tone: var(--red); }
.bar rect { fill: color-mix(in srgb, var(--tone) 20%, var(--card)); stroke: var(--card); stroke-width: 1.5; }
.bar text { fill: var(--ink); font-size: 11px; text-anchor: middle; }
.bar.running rect { fill: var(--tone); }
.bar.running text { fill: var(--card); font-weight: 600; }

details { scroll-margin-top: 16px; }
summary { display: grid; grid-template-columns: 8px 96px 130px 1fr 64px 96px; gap: 2px 12px; align-items: center; padding: 8px 16px; border-radius: 9px; cursor: pointer; }
summary::-webkit-details-marker { display: none; }
summary::before { content: ""; width: 5px; height: 5px; border: solid var(--quiet); border-width: 0 1.5px 1.5px 0; rotate: -45deg; }
[open] > summary::before { rotate: 45deg; }
summary:hover { background: var(--page); }
.name bdi { margin-right: 6px; }
.body { display: grid; grid-template-columns: 1fr 1fr; gap: 16px 40px; padding: 8px 16px 18px 36px; font-size: 13px; }
.body dl div { display: grid; grid-template-columns: 96px 1fr; gap: 12px; align-items: baseline; margin-bottom: 6px; }
.body dd { white-space: pre-line; }
table { width: 100%; margin: 12px 0; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 4px 10px 4px 0; border-bottom: 1px solid var(--rule); text-align: left; }
:is(th, td):nth-child(n + 3) { text-align: right; white-space: nowrap; }
.evidence { margin-top: 6px; padding-left: 22px; }
.evidence li { margin-bottom: 10px; padding-left: 4px; }
.evidence li::marker { color: var(--quiet); }
.refused, .log .red { color: var(--red); }
.work { grid-column: 1 / -1; min-width: 0; }
#log .work { padding: 8px 16px; font-size: 13px; }
.fold > summary { display: block; padding: 2px 0; border-radius: 4px; }
.work > .fold > summary { font-weight: 600; }
.fold > summary::before { display: inline-block; margin: 0 10px 2px 2px; }
.fold pre { max-height: 70vh; }
.log { margin-left: 18px; list-style: none; }
.log p { padding: 2px 0 2px 18px; }
.log .green { color: var(--green); }
.log .yellow, .patch .yellow { color: var(--amber); }
.log .dim { color: var(--quiet); }
.patch { padding: 0; tab-size: 4; }
.patch span { display: block; padding: 0 10px; }
.patch .bold { padding-block: 6px; border-top: 1px solid var(--rule); color: var(--quiet); font-weight: 600; }
.patch .cyan { color: var(--blue); }
.patch .green { background: color-mix(in srgb, var(--green) 16%, var(--card)); }
.patch .red { background: color-mix(in srgb, var(--red) 14%, var(--card)); }
@media (max-width: 800px) {
  summary { grid-template-columns: 8px 96px 1fr auto auto; }
  .name { grid-area: 2 / 2 / 3 / -1; }
  .body { grid-template-columns: 1fr; padding-left: 16px; }
}
`;
