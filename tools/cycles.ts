// Fails if a feature includes another, or if anything depends on itself in a circle, and names the lines at fault.
import { globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

type Edge = [from: string, to: string];

function edgesOf(file: string): Edge[] {
  const source = readFileSync(file, 'utf8');
  const includes = [...source.matchAll(/^#include "((web|perceptron)\/.+)"/gm)];
  const imports = [...source.matchAll(/(?:from |import\()'(\..+?)'/g)];
  return [
    ...includes.map(([, path, root]): Edge => [file, root === 'web' ? `${path}` : `core/${path}`]),
    ...imports.map(([, path]): Edge => [file, join(dirname(file), `${path}`)]),
  ];
}

/** One circle for each edge that leads back to a group of files on the present path. */
function circles(edges: Edge[], groupOf: (file: string) => string): Edge[][] {
  const graph = new Map<string, Map<string, Edge>>();
  for (const edge of edges) {
    const [from, to] = [groupOf(edge[0]), groupOf(edge[1])];
    if (from !== to) graph.set(from, (graph.get(from) ?? new Map()).set(to, edge));
  }
  const found: Edge[][] = [];
  const seen = new Set<string>();
  const walk = (group: string, path: Edge[]) => {
    const start = path.findIndex(([from]) => groupOf(from) === group);
    if (start >= 0) found.push(path.slice(start));
    if (seen.has(group)) return;
    seen.add(group);
    for (const [next, edge] of graph.get(group) ?? []) walk(next, [...path, edge]);
  };
  for (const group of graph.keys()) walk(group, []);
  return found;
}

const featureOf = (file: string) => file.match(/^web\/features\/\w+/)?.[0];
/** A folder together with those below it, such as `core/perceptron/data` or `shell/page`. */
const layerOf = (file: string) => dirname(file).match(/^(core\/perceptron|web\/features|\w+)(\/\w+)?/)?.[0] ?? file;
const spelled = (edges: Edge[]) => edges.map(([from, to]) => `  ${from} → ${to}`).join('\n');

const edges = globSync(['{core,web}/**/*.{cpp,hpp}', '{shell,tools}/**/*.ts']).sort().flatMap(edgesOf);
const crossings = edges.filter(([from, to]) => featureOf(from) && featureOf(to) && featureOf(from) !== featureOf(to));
const found = [(file: string) => file, dirname, layerOf].flatMap((groupOf) => circles(edges, groupOf));
const reports = new Set(found.map((circle) => `These form a cycle:\n${spelled(circle)}`));
if (crossings.length > 0) reports.add(`A feature includes another. Move what they share down:\n${spelled(crossings)}`);
for (const report of reports) console.error(report);
process.exitCode = Number(reports.size > 0);
