// The longest ladder over ready adjacency lists, by the engine's own method: bounds on how far each word can be from
// any other rule out most searches, and the rest run in batches. src/search/longest.rs explains it.

/** @typedef {import('./adjacency.js').Adjacency} Adjacency */

const BOUNDING_ROUNDS = 64;
const BATCH_SIZE = 32;

/**
 * Leaves the words that `source` reaches in the graph's queue, nearest first, and returns how many there are.
 * @param {Adjacency} graph
 * @param {number} source
 * @param {Uint16Array} depths Filled in for those words.
 */
function flood({ starts, neighbours, seen, queue }, source, depths) {
  queue[0] = source;
  seen[source] = 1;
  let head = 0;
  let tail = 1;
  for (let depth = 0; head < tail; depth++) {
    for (const levelEnd = tail; head < levelEnd; head++) {
      const word = queue[head];
      depths[word] = depth;
      for (let edge = starts[word], last = starts[word + 1]; edge < last; edge++) {
        const next = neighbours[edge];
        if (seen[next]) continue;
        queue[tail++] = next;
        seen[next] = 1;
      }
    }
  }
  return tail;
}

/**
 * The greatest eccentricity among `sources`, whose searches run at once with one bit each.
 * @param {Adjacency} graph
 * @param {Uint16Array} sources
 */
function floodBatch({ starts, neighbours, seen }, sources) {
  const seenBy = new Int32Array(seen.length);
  let arrived = new Int32Array(seen.length);
  let arriving = new Int32Array(seen.length);
  for (const [bit, source] of sources.entries()) arrived[source] = 1 << bit;
  for (let steps = -1; ; steps++) {
    let isSpreading = false;
    for (let word = 0; word < seenBy.length; word++) {
      const searches = arrived[word] & ~seenBy[word];
      if (searches === 0) continue;
      isSpreading = true;
      seenBy[word] |= searches;
      for (let edge = starts[word], last = starts[word + 1]; edge < last; edge++) {
        arriving[neighbours[edge]] |= searches;
      }
    }
    if (!isSpreading) return steps;
    [arrived, arriving] = [arriving, arrived];
  }
}

/** @type {(graph: Adjacency, depths: Uint16Array) => Uint16Array[]} */
function componentsLargestFirst(graph, depths) {
  const components = [];
  graph.seen.fill(0);
  for (let word = 0; word < depths.length; word++) {
    if (graph.seen[word]) continue;
    const size = flood(graph, word, depths);
    if (size > 1) components.push(graph.queue.slice(0, size));
  }
  return components.sort((a, b) => b.length - a.length);
}

/**
 * The open word that is likeliest to be central, or else likeliest to be on the rim.
 * @type {(open: Uint16Array, least: Uint16Array, most: Uint16Array, wantsCentre: boolean) => number}
 */
function pick(open, least, most, wantsCentre) {
  let best = open[0];
  for (let index = 1; index < open.length; index++) {
    const word = open[index];
    const isBetter = wantsCentre
      ? (least[word] - least[best] || most[word] - most[best]) < 0
      : (most[word] - most[best] || least[word] - least[best]) >= 0;
    if (isBetter) best = word;
  }
  return best;
}

/**
 * Steps in the longest of all shortest ladders.
 * @param {Adjacency} graph
 */
export function longest(graph) {
  const count = graph.seen.length;
  const depths = new Uint16Array(count);
  const least = new Uint16Array(count);
  const most = new Uint16Array(count).fill(count);
  let best = 0;
  for (const component of componentsLargestFirst(graph, depths)) {
    if (component.length - 1 <= best) break;
    let open = component.sort();
    for (let round = 0; round < BOUNDING_ROUNDS && open.length > 0; round++) {
      graph.seen.fill(0);
      const size = flood(graph, pick(open, least, most, round % 2 === 0), depths);
      const eccentricity = depths[graph.queue[size - 1]];
      best = Math.max(best, eccentricity);
      let kept = 0;
      for (let index = 0; index < open.length; index++) {
        const word = open[index];
        least[word] = Math.max(least[word], depths[word], eccentricity - depths[word]);
        most[word] = Math.min(most[word], eccentricity + depths[word]);
        if (most[word] > best) open[kept++] = word;
      }
      open = open.subarray(0, kept);
    }
    for (let first = 0; first < open.length; first += BATCH_SIZE) {
      best = Math.max(best, floodBatch(graph, open.subarray(first, first + BATCH_SIZE)));
    }
  }
  return best;
}
