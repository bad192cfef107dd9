"use strict";
// Text from the rules reaches the page only through textContent and attributes.

const MOST_IN_HEAT_MAP = 60;
const byId = (id) => document.getElementById(id);

/** Matches text that holds any of the input's words. */
function matcher(input) {
  const words = input.value.toLowerCase().split(/[\s,]+/).filter(Boolean);
  return (text) => !words.length || words.some((word) => text.toLowerCase().includes(word));
}

function filterPage() {
  const matches = matcher(byId("filter"));
  for (const item of document.querySelectorAll("[data-find]")) item.hidden = !matches(item.dataset.find);
}

/** Numbers sort as numbers, and rows that have none in the column come last either way. */
function sortBy(heading) {
  const direction = heading.ariaSort === "ascending" ? -1 : 1;
  for (const other of heading.parentNode.cells) other.ariaSort = null;
  heading.ariaSort = direction > 0 ? "ascending" : "descending";
  const body = heading.closest("table").tBodies[0];
  const rows = [...body.rows].map((row) => {
    const text = row.cells[heading.cellIndex].textContent;
    return { row, text, number: /^-?\d[\d.e+–-]*$/.test(text) ? parseFloat(text) : NaN };
  });
  rows.sort((a, b) =>
    isNaN(a.number) - isNaN(b.number) || !a.text - !b.text ||
    direction * (a.number - b.number || a.text.localeCompare(b.text)));
  body.replaceChildren(); // moving rows one by one within the page is far slower
  body.append(...rows.map(({ row }) => row));
}

function add(parent, tag, text = "", title = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { textContent: text, title }));
}

function addHits(row, weapon, target) {
  const hits = weapon.hits[target.column];
  const cell = add(row, "td", hits || "·", `${weapon.id} against ${target.id}`);
  const depth = hits ? Math.max(0, 1 - Math.log(hits) / Math.log(200)) : 0;
  cell.style.background = `hsl(208 60% ${97 - 62 * depth}%)`;
  if (depth > 0.72) cell.style.color = "white";
  if (target.column in weapon.earlier) {
    cell.className = "moved";
    cell.title += `: was ${weapon.earlier[target.column] || "none"}`;
  }
}

const heat = JSON.parse(byId("heat-data").textContent);
heat.targets.forEach((target, column) => (target.column = column));

function drawHeatMap() {
  const chosen = (items, id) => {
    const matches = matcher(byId(id));
    return items.filter((item) => matches(`${item.id} ${item.about}`));
  };
  const allWeapons = chosen(heat.weapons, "weapon-filter");
  const allTargets = chosen(heat.targets, "target-filter");
  const weapons = allWeapons.slice(0, MOST_IN_HEAT_MAP);
  const targets = allTargets.slice(0, MOST_IN_HEAT_MAP);
  byId("heat-note").textContent =
    `${weapons.length} of ${allWeapons.length} weapons, ${targets.length} of ${allTargets.length} targets`;

  const table = byId("heat");
  table.replaceChildren();
  const top = add(add(table, "thead"), "tr");
  add(top, "th");
  for (const target of targets) add(add(top, "th", "", target.about), "span", target.id);
  const body = add(table, "tbody");
  for (const weapon of weapons) {
    const row = add(body, "tr");
    add(row, "th", weapon.id, weapon.about);
    if (Array.isArray(weapon.hits)) for (const target of targets) addHits(row, weapon, target);
    else add(row, "td", weapon.hits).colSpan = targets.length;
  }
}

byId("filter").addEventListener("input", filterPage);
for (const id of ["weapon-filter", "target-filter"]) byId(id).addEventListener("input", drawHeatMap);
for (const button of document.querySelectorAll(".sortable button"))
  button.addEventListener("click", () => sortBy(button.parentNode));
drawHeatMap();
