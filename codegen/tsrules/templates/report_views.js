// Draws the page from its controls, whose values live in the address. Text is only ever added as text.

const MOST_CARDS = 3, FIRST_ROWS = 12;
const MARKS = { stronger: "▲", weaker: "▼", mixed: "◆" };
const controls = Object.fromEntries(["q", "rank", "by"].map((id) => [id, document.getElementById(id)]));

/** `what` is a tag with any classes, as in "p.note". */
function element(what, ...children) {
  const [tag, ...classes] = what.split(".");
  const made = document.createElement(tag);
  made.classList.add(...classes);
  for (const child of children.flat()) if (child) made.append(child);
  return made;
}

const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const note = (text) => element("p.note", text);
const row = (left, ...right) => element("div.row", element("span", left), element("span", right));
const labelOf = (series) => `${data.figures[series.name].label} ${series.detail}`.trim();
const fill = (id, ...children) => document.getElementById(id)?.replaceChildren(...children.flat().filter(Boolean));

function address(changed = {}) {
  const values = Object.entries(controls).map(([id, control]) => [id, changed[id] ?? control.value]);
  return `#${new URLSearchParams(values)}`;
}

function link(type) {
  const made = Object.assign(element("a", type.name), { href: address({ q: type.id }) });
  made.onclick = () => scrollTo(0, 0);
  return [made, type.name !== type.id && element("span.note", ` ${type.id}`)];
}

function value(answer, [unit, scale]) {
  const suffix = isMissing(answer) || unit.startsWith("points") ? "" : ` ${inWords(answer, scale) === "1" ? unit.replace(/s\b/, "") : unit}`;
  return element(`span.${certaintyOf(answer)}`, inWords(answer, scale) + suffix);
}

function figureValue(series, type) {
  const { words, unit } = data.figures[series.name];
  const answer = answerOf(series, type);
  return words && !isMissing(answer) ? words.split(",")[answer] : value(answer, unit);
}

/** Its contents are made when it is first opened. */
function folded(title, contents) {
  const made = element("details", element("summary", title));
  made.addEventListener("toggle", () => made.append(contents()), { once: true });
  return made;
}

const list = (items, draw) => element("ul", items.map((item) => element("li", draw(item))));

function shortList(items, draw, first = FIRST_ROWS) {
  const rest = items.slice(first);
  return [list(items.slice(0, first), draw), rest.length && folded(`${rest.length} more`, () => list(rest, draw))];
}

/** What players can build is shown first, and the rest is one click away. */
function buildableFirst(items, typeOf, draw, first) {
  const built = items.filter((item) => isBuildable(typeOf(item)));
  if (!built.length) return shortList(items, draw, first);
  const rest = items.filter((item) => !isBuildable(typeOf(item)));
  return [...shortList(built, draw, first), rest.length && folded(`${rest.length} that no player can build`, () => list(rest, draw))];
}

function duelList(title, name, fight) {
  const duels = data.types.map((other) => ({ other, ...fight(other) }));
  const time = ({ now }) => (isMissing(now[1]) ? Number.MAX_VALUE : typical(now[1]));
  const kills = duels.filter(({ now }) => !isMissing(now[0])).sort((a, b) => time(a) - time(b));
  const others = duels.filter(({ now }) => isMissing(now[0]));
  const figures = ([shots, frames]) =>
    isMissing(shots) ? [value(shots, ["", 1])] : [value(shots, ["shots", 1]), ", ", value(frames, ["seconds", 1 / FRAMES_A_SECOND])];
  const draw = ({ other, now, before }) =>
    row(link(other), ...figures(now), String(before) !== String(now) && element("p.note", "was ", figures(before)));
  return element(`section.${name}`, element("h3", title),
    note("Direct hits on a still, standing rookie at full strength, from the first shot to the last. Aircraft and jumpjets are in the air."),
    buildableFirst(kills, ({ other }) => other, draw, 8),
    others.length && folded(`${others.length} with no kill`, () => list(others, draw)));
}

function rockingCurve(type) {
  const sizes = data.answers[type.rocking];
  if (sizes.some(isMissing) || !sizes[0]) return null;
  const { distances, rock_cap: cap, rocker } = data.rocking;
  const points = sizes.map((size, i) => `${40 + (260 * i) / (sizes.length - 1)},${100 - (90 * size) / cap}`);
  const chart = element("div");
  chart.innerHTML = `<svg viewBox="0 0 310 118" role="img" aria-label="Rocking against distance">
    <path class="axes" d="M40 10V100H300"/><polyline class="curve" points="${points.join(" ")}"/>
    <text y="16">most</text><text y="100">none</text><text x="40" y="114">0</text>
    <text x="300" y="114" text-anchor="end">${distances.at(-1) / LEPTONS_A_CELL} cells from the blast</text></svg>`;
  return [element("h3", "Rocking"), note(`By ${data.weapons[rocker].id}, the strongest blast of these rules, fired by a rookie.`), chart];
}

const writtenList = (written) => list(Object.entries(written), ([key, text]) => row(key, text));

function card(type, rank) {
  const known = data.series.filter((series) => series.rank === rank && !String(answerOf(series, type)).startsWith("undefined"));
  const general = known.filter((series) => !series.detail.startsWith("against"));
  const against = (name) => known.filter((series) => series.name === name);
  const slotOf = (series) => against("slot").find((slot) => slot.detail === series.detail);
  const explained = (series) => [row(labelOf(series), figureValue(series, type)), note(data.figures[series.name].assumes)];
  const byArmor = (name) => list(against(name), (series) =>
    row([series.detail, slotOf(series) && element("span.note", ` with ${figureValue(slotOf(series), type)}`)], figureValue(series, type)));
  const rates = ["damage_per_second", "damage_per_hit", "damage_per_cost", "sustained_damage_per_second"].filter((name) => against(name).length);
  const slots = Object.entries(type.slots).map(([slot, number]) => {
    const { id, written } = data.weapons[number];
    return folded(`${slot}: ${id}`, () => writtenList(written));
  });
  const builders = type.countries.map((country) => country.id).join(", ");
  const main = ["Strength", "Armor", "Speed", "Weight", "Cost"].filter((key) => key in type.written);
  return element("article",
    element("h2", type.name, element("span.note", ` ${type.id}, ${type.kind}, ${data.ranks[rank]}; ${builders ? `built by ${builders}` : "no player can build it"}`)),
    element("p", main.map((key) => `${key}=${type.written[key]}`).join(", ")),
    element("div.columns",
      element("section.figures", element("h3", "Figures"), list(general, explained), rockingCurve(type)),
      element("section", element("h3", slots.length ? "Weapons" : "No weapon"), slots,
        rates.flatMap((name, i) => {
          const { label, assumes } = data.figures[name];
          const contents = () => element("div", note(assumes), byArmor(name));
          return i ? folded(label, contents) : [element("h3", label), contents()];
        }),
        folded(`All that is written: ${counted(Object.keys(type.written).length, "key")}`, () => writtenList(type.written))),
      duelList(`What it kills fastest, as ${data.ranks[rank]}`, "kills", (other) => duel(type, rank, other)),
      duelList(`What kills it fastest, as ${data.ranks[rank]}`, "killed-by", (other) => duel(other, rank, type))));
}

function drawChanges(types) {
  const positions = new Set(types.map((type) => type.position));
  const shifts = data.shifts.filter((shift) => positions.has(shift.position));
  const draw = ({ position, aspect, direction, moves: [largest, ...moves], causes }) => [
    row(link(data.types[position]), element(`b.${direction}`, `${MARKS[direction]} ${direction} in ${aspect}`)),
    element("p", largest),
    causes.length && note(`Because of ${causes.join("; ")}`),
    moves.length && folded(element("span.note", counted(moves.length, "more figure")), () => list(moves, String)),
  ];
  fill("shifts", shifts.length ? buildableFirst(shifts, (shift) => data.types[shift.position], draw) : note("No attack, toughness, speed or cost of these units moved."));

  const used = new Set(types.flatMap((type) => [type.id, ...Object.values(type.slots).flatMap((number) => data.weapons[number].parts)]));
  const phrase = controls.q.value.trim().toLowerCase();
  const changes = data.changes.filter(({ sections }) => sections.some((name) => used.has(name) || name.toLowerCase().includes(phrase)));
  const hidden = data.changes.length - changes.length;
  fill("changes", !data.changes.length && note("Nothing changed."),
    shortList(changes, ({ sections, what }) =>
      sections.length > 1 ? folded(`${sections.length} sections: ${what}`, () => note(sections.join(", "))) : `[${sections[0]}] ${what}`),
    hidden && note(`The search hides ${counted(hidden, "other change")}.`));
}

function drawRanking(types, rank) {
  const series = data.series.find((each) => each.rank === rank && labelOf(each) === controls.by.value);
  const { better, assumes } = data.figures[series.name];
  const size = (type) => typical(answerOf(series, type));
  const known = types.filter((type) => !isMissing(answerOf(series, type))).sort((a, b) => (size(b) - size(a)) * (better || 1));
  const rest = types.filter((type) => isMissing(answerOf(series, type)));
  // Each of the two lists has its own scale, or one outlier in the scenery would flatten every bar.
  const longest = [false, true].map((built) => known.filter((type) => isBuildable(type) === built).reduce((most, type) => Math.max(most, size(type)), 0));
  const line = (type) => row(link(type), figureValue(series, type));
  const draw = (type) => {
    const bar = element(`div.bar.${certaintyOf(answerOf(series, type))}`);
    bar.style.width = `${Math.max(0, (100 * size(type)) / longest[Number(isBuildable(type))] || 0)}%`;
    return [line(type), bar];
  };
  fill("ranking", note(`As ${data.ranks[rank]}; ${assumes}.`), buildableFirst(known, (type) => type, draw, 20),
    rest.length && folded(`${rest.length} with no such figure`, () => list(rest, line)));
}

function draw() {
  const types = search(controls.q.value);
  const rank = data.ranks.indexOf(controls.rank.value);
  const hasCards = types.length <= MOST_CARDS;
  fill("found", `${types.length} of ${counted(data.types.length, "type")}.${hasCards ? "" : " Choose one for its card."}`);
  fill("cards", hasCards && types.map((type) => card(type, rank)));
  if (data.baseline) drawChanges(types);
  drawRanking(types, rank);
}

function followAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  const usual = { q: "", rank: data.ranks[0], by: labelOf(data.series.find((series) => series.name === "damage_per_second")) };
  for (const [id, control] of Object.entries(controls)) {
    control.value = given.get(id) ?? "";
    control.value ||= usual[id];
  }
  draw();
}

controls.rank.append(...data.ranks.map((rank) => new Option(rank)));
controls.by.append(...data.series.filter((series) => series.rank === 0 && series.name !== "slot").map((series) => new Option(labelOf(series))));
for (const control of Object.values(controls)) {
  control.addEventListener("input", () => {
    history.replaceState(null, "", address());
    draw();
  });
}
addEventListener("hashchange", followAddress);
addEventListener("pageshow", followAddress);
followAddress();
