// The page's data, and the answers in it. An answer is a number, a reason, or [least, greatest],
// where a best case has null at its open end.

const data = JSON.parse(document.getElementById("data").textContent);
const EXACT = 0, RANGE = 1, BEST_CASE = 2;
const FRAMES_A_SECOND = 15, LEPTONS_A_CELL = 256;

data.types.forEach((type, position) => Object.assign(type, { position, countries: [] }));
for (const country of data.countries) {
  for (const position of country.has) data.types[position].countries.push(country);
}
const anyIsBuildable = data.types.some((type) => type.countries.length);
const isBuildable = (type) => type.countries.length > 0 || !anyIsBuildable;

const isMissing = (answer) => typeof answer === "string";
const answerOf = (series, type) => data.answers[series.answers[type.position]];
const between = (least, greatest) => (least === greatest ? least : [least, greatest]);

function certaintyOf(answer) {
  if (Array.isArray(answer)) return answer.includes(null) ? "best-case" : "range";
  return isMissing(answer) ? "missing" : "exact";
}

/** One number to sort by. */
function typical(answer) {
  const ends = [answer].flat().filter((end) => end !== null);
  return (ends[0] + ends.at(-1)) / 2;
}

function shortNumber(number) {
  return Math.abs(number) >= 1000 ? Math.round(number).toLocaleString("en") : String(Number(number.toPrecision(4)));
}

function inWords(answer, scale = 1) {
  if (isMissing(answer)) return answer.replace("undefined: ", "");
  if (!Array.isArray(answer)) return shortNumber(answer * scale);
  const [least, greatest] = answer.map((end) => (end === null ? null : shortNumber(end * scale)));
  return least && greatest ? `${least} to ${greatest}` : least ? `at least ${least}` : `at most ${greatest}`;
}

/** The mean, best and worst frames that this many shots take, with their waits. */
function elapsed([, , leadIn, ...after], shots) {
  const cycleShots = after.length - 1 - leadIn;
  const cycles = shots < leadIn ? 0 : Math.floor((shots - leadIn) / cycleShots);
  const [thriceMean, best, worst] = after[shots - cycles * cycleShots].map(
    (frames, i) => frames + cycles * (after.at(-1)[i] - after[leadIn][i]),
  );
  return { mean: thriceMean / 3, best, worst };
}

/** Shots and frames to kill. The page holds what a shot deals to each class of target, and not each pair. */
function kill(duels, attacker, rank, target, strength) {
  const engagement = duels.engagements[duels.rows[duels.attackers[attacker][rank]][duels.classes[target]]];
  if (isMissing(engagement)) return [engagement, engagement];
  if (!Array.isArray(engagement)) return engagement[strength];
  const [leastDealt, mostDealt, certainty, cadenceNumber] = engagement;
  if (mostDealt <= 0) return Array(2).fill("it never kills that");
  const fewest = Math.ceil(strength / mostDealt);
  const most = certainty === BEST_CASE || leastDealt <= 0 ? null : Math.ceil(strength / leastDealt);
  return [between(fewest, most), timeOf(duels.cadences[cadenceNumber], fewest, most, certainty)];
}

function timeOf(cadence, fewest, most, certaintyOfShots) {
  if (isMissing(cadence)) return cadence;
  const [certaintyOfWaits, load] = cadence;
  if (fewest > load) return "one load does not kill that";
  const certainty = most === null || most > load ? BEST_CASE : Math.max(certaintyOfShots, certaintyOfWaits);
  const soonest = elapsed(cadence, fewest - 1);
  if (certainty === EXACT) return soonest.mean;
  return between(soonest.best, certainty === RANGE ? elapsed(cadence, most - 1).worst : null);
}

/** With the baseline's figures too, if it has both types. */
function duel(attacker, rank, target) {
  const now = kill(data.duels, attacker.position, rank, target.position, target.strength);
  if (attacker.earlier === null || target.earlier === null) return { now, before: now };
  const { duels, strengths } = data.baseline;
  return { now, before: kill(duels, attacker.earlier, rank, target.earlier, strengths[target.earlier]) };
}

/** A whole name, ID, kind or country wins over a part of one. Otherwise each word must match. */
function search(text) {
  const lower = (words) => words.map((word) => word.toLowerCase());
  const names = (type) => lower([type.id, type.name]);
  const groups = (type) => lower([type.kind, `${type.kind}s`, ...type.countries.flatMap((c) => [c.id, c.name])]);
  const having = (labels, phrase) => data.types.filter((type) => labels(type).includes(phrase));
  const phrase = text.trim().toLowerCase();
  for (const found of [having(groups, phrase), having(names, phrase)]) if (found.length) return found;
  return phrase.split(/\s+/).reduce((found, word) => {
    const group = new Set(having(groups, word));
    return found.filter((type) => (group.size ? group.has(type) : names(type).some((name) => name.includes(word))));
  }, data.types);
}
