/** Conveniences only: the page reads whole without it. It holds nothing of the plan. */
export const script = `
const all = (selector) => [...document.querySelectorAll(selector)];
const [nodes, links, rows] = [all(".node"), all(".link"), all("details[id]")];
const [filter, matches] = [document.getElementById("filter"), document.getElementById("matches")];

// The graph is one stop for Tab, at the task last visited.
function enterAt(current) {
  for (const node of nodes) node.setAttribute("tabindex", node === current ? 0 : -1);
}

function trace(node) {
  for (const link of links) {
    const isNear = [link.dataset.from, link.dataset.to].includes(node?.dataset.index);
    link.classList.toggle("near", isNear);
    link.classList.toggle("far", Boolean(node) && !isNear);
  }
}

// Left and right follow a link where there is one. Up and down go through the columns, and so reach every task.
function neighbour(node, key) {
  const place = nodes.indexOf(node);
  const step = { ArrowDown: place + 1, ArrowUp: place - 1, Home: 0, End: nodes.length - 1 }[key];
  if (step !== undefined) return nodes[step] ?? node;
  const [own, other, side] = { ArrowRight: ["from", "to", 1], ArrowLeft: ["to", "from", -1] }[key] ?? [];
  if (!side) return;
  const linked = links
    .filter((link) => link.dataset[own] === node.dataset.index)
    .map((link) => document.getElementById("node-" + link.dataset[other]));
  const here = node.getBBox();
  const beside = nodes.filter((each) => (each.getBBox().x - here.x) * side > 0);
  const distance = (each) => Math.hypot(each.getBBox().x - here.x, each.getBBox().y - here.y);
  return (linked.length > 0 ? linked : beside).sort((first, second) => distance(first) - distance(second))[0] ?? node;
}

function visit(node) {
  node.focus({ preventScroll: true });
  node.scrollIntoView({ block: "nearest", inline: "nearest" });
}

function narrow(text) {
  filter.value = text;
  for (const row of rows) row.hidden = !row.firstChild.textContent.toLowerCase().includes(text.trim().toLowerCase());
  matches.textContent = text ? rows.filter((row) => !row.hidden).length + " of " + rows.length : "";
}

function reveal(hash) {
  const target = document.getElementById(hash.slice(1));
  if (nodes.includes(target)) visit(target);
  if (!rows.includes(target)) return;
  if (target.hidden) narrow("");
  target.open = true;
  target.scrollIntoView();
  target.firstChild.focus();
}

for (const node of nodes) {
  node.addEventListener("focus", () => (enterAt(node), trace(node)));
  node.addEventListener("pointerenter", () => trace(node));
  for (const type of ["blur", "pointerleave"]) node.addEventListener(type, () => trace());
  node.addEventListener("keydown", (event) => {
    const next = !event.altKey && !event.metaKey && neighbour(node, event.key);
    if (next) event.preventDefault(), visit(next);
  });
}
addEventListener("click", (event) => {
  const hash = event.target.closest("a")?.getAttribute("href");
  if (!/^#(task|node)-/.test(hash)) return;
  event.preventDefault();
  location.hash = hash;
  reveal(hash);
});
addEventListener("keydown", ({ key, target }) => {
  if (key === "Escape") target.closest("details[id]")?.querySelector(".back")?.click();
});
if (filter) {
  filter.hidden = false;
  filter.addEventListener("input", () => narrow(filter.value));
}
const first = nodes.find((node) => node.matches(".active, .blocked, .failed")) ?? nodes[0];
enterAt(first);
if (first) {
  const [canvas, { x, y }] = [first.closest(".canvas"), first.getBBox()];
  canvas?.scrollTo(x - canvas.clientWidth / 3, y - canvas.clientHeight / 2);
}
reveal(location.hash);
`;
