// Draws seeded shots until each tenth from hopeless to certain has its share, and prints them as JSON.
// A shot's truth owes nothing to the calculator: random errors, each played to its end and then judged.
// Its argument lists the tables to draw from.
const TABLES = JSON.parse(process.argv[2]).map(require("./load.cjs"));

const ERROR_DEGREES = 0.25, PER_TENTH = 50, TRIES = 200, QUICK_TRIES = 12;
const SOLIDS = [1, 2, 3, 4, 5, 6, 7], STRIPES = [9, 10, 11, 12, 13, 14, 15];

let seed = 8;
const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
const between = (low, high) => low + (high - low) * random();
const pick = (items) => items[Math.floor(random() * items.length)];
const normal = () => Math.sqrt(-2 * Math.log(random())) * Math.cos(2 * Math.PI * random());

function position() {
  const index = Math.floor(random() * TABLES.length), { table } = TABLES[index];
  const balls = Array(16).fill(null), crowd = pick([0.2, 0.5, 1]);
  const group = pick([SOLIDS, SOLIDS, SOLIDS, [...SOLIDS, ...STRIPES], [8]]);
  for (let ball = 0; ball < 16; ball++) {
    const needed = ball === 0 || ball === 8 || ball === group[0];
    if (!needed && (random() > crowd || (group[0] === 8 && ball < 8))) continue;
    let spot;
    do spot = [between(table.left, table.right), between(table.top, table.bottom)];
    while (Bande.placement.problem([null, ...balls], spot, table, false));
    balls[ball] = spot;
  }
  const eightPocket = group[0] === 8 ? pick([0, 1, 2, 3, 4, 5]) : null;
  return { balls, index, goal: { targets: group.filter((ball) => balls[ball]), eightPocket } };
}

function pots({ balls, index, goal }, stroke, degrees) {
  const angle = Math.atan2(stroke.dy, stroke.dx) + (degrees * Math.PI) / 180;
  const played = { ...stroke, dx: Math.cos(angle), dy: Math.sin(angle) };
  const shot = TABLES[index].begin(balls, played);
  while (shot.advance());
  const { first_hit, pocketed } = shot.result();
  const allowed = ([ball, pocket]) =>
    goal.targets.includes(ball) && (ball !== 8 || pocket === goal.eightPocket);
  return goal.targets.includes(first_hit) && pocketed.length > 0 && pocketed.every(allowed);
}

function share(table, stroke, tries) {
  let potted = 0;
  for (let i = 0; i < tries; i++) potted += pots(table, stroke, ERROR_DEGREES * normal());
  return potted / tries;
}

/** At or beside any stroke that pots, by whatever way and past whatever balls. */
function promisingStroke(table) {
  const spin = () => pick([0, 0, 0, between(-1, 1)]);
  const stroke = { power: between(0.25, 1), spin_x: spin(), spin_y: spin() };
  const aimed = (angle) => ({ ...stroke, dx: Math.cos(angle), dy: Math.sin(angle) });
  const [x, y] = table.balls[0];
  for (let i = 0; i < 30; i++) {
    const [toX, toY] = table.balls[pick(table.goal.targets)];
    const reach = Math.min(1, TABLES[table.index].table.diameter / Math.hypot(toX - x, toY - y));
    const angle = i % 5 ? Math.atan2(toY - y, toX - x) + between(-reach, reach) : between(0, 2 * Math.PI);
    if (pots(table, aimed(angle), 0)) return aimed(angle + between(-0.003, 0.003));
  }
  return null;
}

const room = Array(10).fill(PER_TENTH), shots = [];
const tenth = (chance) => Math.min(9, Math.floor(chance * 10));
while (shots.length < 10 * PER_TENTH) {
  const table = position(), stroke = promisingStroke(table);
  if (!stroke || !room[tenth(share(table, stroke, QUICK_TRIES))]) continue;
  const truth = share(table, stroke, TRIES);
  if (!room[tenth(truth)]) continue;
  room[tenth(truth)]--;
  shots.push({ ...table, stroke, truth: Math.round(1000 * truth) / 10 });
}
process.stdout.write(JSON.stringify(shots));
