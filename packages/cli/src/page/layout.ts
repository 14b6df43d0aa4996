import { type EdgeLabel, Graph, type GraphLabel, layout, type NodeLabel, type Point } from "@dagrejs/dagre";
import { type Entry, needsOf, type Outline } from "./outline.ts";

export const box = { width: 172, height: 76 };

const gap = { x: 44, y: 22 };
const margin = 26;
const tallestLoose = 700;

export interface Link {
  from: Entry;
  to: Entry;
  kind: "cycle" | "critical" | "plain";
  /** How many columns it may cross. */
  span: number;
}

export interface Drawing {
  width: number;
  height: number;
  /** The top left corner of each task, column by column. */
  boxes: (Point & { entry: Entry })[];
  /** Each from the side of one box, through its bends, to the side of the other. */
  arrows: (Link & { points: Point[] })[];
  linksLeftOut: number;
}

/** The time that layout takes grows faster than the number of columns that links cross, so that number is bounded. */
const mostSpans = 1200;

export function drawGraph(outline: Outline): Drawing {
  const drawn = outline.entries.filter(({ isDrawn }) => isDrawn);
  const links = essentialLinks(drawn, outline);
  let spans = 0;
  const kept = links
    .toSorted(
      (first, second) => Number(first.kind === "plain") - Number(second.kind === "plain") || first.span - second.span,
    )
    .filter(({ span }) => {
      spans += span;
      return spans <= mostSpans;
    });

  const { centres, routes } = arrange(kept.reverse());
  const arrows = routes.map(({ link, route }) => {
    const isBack = link.from.order > link.to.order;
    // An arrow runs straight across each column, and bends only between them.
    const points = route
      .flatMap(({ x, y }) => [-1, 1].map((side) => ({ x: x + (side * box.width) / 2, y: isBack ? y + 16 : y })))
      .slice(1, -1);
    return { ...link, points: isBack ? points.reverse() : points };
  });
  const placed = [...centres].map(([entry, { x, y }]) => ({ entry, x: x - box.width / 2, y: y - box.height / 2 }));
  const bottom = Math.max(0, ...routes.flatMap(({ route }) => route.map(({ y, height }) => y + height / 2))) + margin;
  const loose = drawn.filter((entry) => !centres.has(entry));
  const boxes = [...placed, ...inRows(loose, bottom)].sort((first, second) => first.x - second.x || first.y - second.y);
  const width = Math.max(...boxes.map(({ x }) => x)) + box.width + margin;
  const height = Math.max(bottom, ...boxes.map(({ y }) => y + box.height + margin));
  return { width, height, boxes, arrows, linksLeftOut: links.length - kept.length };
}

/** The centre of what takes room in a column: a task, or an arrow that passes through. */
type Slot = Point & { height: number };

/** Where the linked tasks go, and each link's way from left to right. */
function arrange(links: Link[]): { centres: Map<Entry, Slot>; routes: { link: Link; route: Slot[] }[] } {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>();
  graph.setGraph({ rankdir: "LR", align: "UL", nodesep: gap.y, ranksep: gap.x, marginx: margin, marginy: margin });
  const nameOf = ({ index }: Entry) => `task-${index}`;
  // Every link is laid out forwards, so that a cycle's last one is simply drawn from its other end.
  const endsOf = ({ from, to }: Link): [Entry, Entry] => (from.order < to.order ? [from, to] : [to, from]);
  for (const link of links) {
    const [left, right] = endsOf(link);
    graph.setNode(nameOf(left), { ...box }).setNode(nameOf(right), { ...box });
    graph.setEdge(nameOf(left), nameOf(right), { weight: link.kind === "plain" ? 1 : 4 });
  }
  // Shortening and untangling the arrows are the slow parts, and do little for a dense graph.
  const isDense = links.length > 500;
  if (isDense) graph.graph().ranker = "longest-path";
  if (links.length > 0) layout(graph, { disableOptimalOrderHeuristic: isDense });

  const centres = new Map<Entry, Slot>();
  const centreOf = (entry: Entry): Slot => {
    const { x = 0, y = 0, height } = graph.node(nameOf(entry));
    const centre = centres.get(entry) ?? { x, y, height };
    centres.set(entry, centre);
    return centre;
  };
  const routes = links.map((link) => {
    const [left, right] = endsOf(link);
    // Between its ends, its points alternate between the gaps and the columns that it crosses.
    const points = graph.edge(nameOf(left), nameOf(right)).points?.slice(1, -1) ?? [];
    const crossings = points.flatMap((point, index) => (index % 2 === 1 ? { ...point, height: 0 } : []));
    return { link, route: [centreOf(left), ...crossings, centreOf(right)] };
  });
  if ((graph.graph().height ?? 0) > tallestLoose) closeUp(new Set(routes.flatMap(({ route }) => route)));
  return { centres, routes };
}

/** The layout buys straight arrows with empty space, which in a tall graph fills whole screens. This keeps its order. */
function closeUp(slots: Set<Slot>): void {
  const ends = new Map<number, number>();
  for (const slot of [...slots].sort((first, second) => first.y - second.y)) {
    const room = slot.height > 0 ? slot.height + gap.y : 7;
    const top = ends.get(slot.x) ?? 0;
    slot.y = top + room / 2;
    ends.set(slot.x, top + room);
  }
  const tallest = Math.max(...ends.values());
  for (const slot of slots) slot.y += margin + (tallest - (ends.get(slot.x) ?? 0)) / 2;
}

/** Tasks with no link would make one long column, so they go in rows below the rest. */
function inRows(entries: Entry[], top: number): Drawing["boxes"] {
  const columns = 5;
  return entries.map((entry, place) => ({
    entry,
    x: margin + (place % columns) * (box.width + gap.x),
    y: top + Math.floor(place / columns) * (box.height + gap.y),
  }));
}

/** The links among these tasks, less those that a longer way round implies. */
function essentialLinks(drawn: Entry[], outline: Outline): Link[] {
  const { criticalPath } = outline;
  const criticalBefore = new Map(criticalPath.map((entry, place) => [entry, criticalPath[place - 1]]));
  const seen = new Map<Entry, { column: number; behind: Set<Entry> }>();
  const links: Omit<Link, "span">[] = [];
  for (const to of drawn.toSorted((first, second) => first.order - second.order)) {
    const own = { column: 0, behind: new Set<Entry>() };
    const needs = needsOf(to, outline).filter((from) => from.isDrawn && from !== to);
    for (const from of needs.sort((first, second) => second.order - first.order)) {
      const isCritical = criticalBefore.get(to) === from;
      const kind = to.cycle && from.cycle === to.cycle ? "cycle" : isCritical ? "critical" : "plain";
      if (kind === "plain" && own.behind.has(from)) continue;
      links.push({ from, to, kind });
      const earlier = seen.get(from);
      if (!earlier) continue;
      for (const entry of [from, ...earlier.behind]) own.behind.add(entry);
      own.column = Math.max(own.column, earlier.column + 1);
    }
    seen.set(to, own);
  }
  const columnOf = (entry: Entry) => seen.get(entry)?.column ?? 0;
  return links.map((link) => ({ ...link, span: Math.abs(columnOf(link.to) - columnOf(link.from)) || 1 }));
}
