// Drawing one moment of a game: each seat's zones, and the field between them.

function element(tag, classes, ...children) {
  const made = document.createElement(tag);
  made.className = classes;
  made.append(...children.filter((child) => child !== undefined && child !== ""));
  return made;
}

// A piece that was not there a step earlier, or was otherwise, is marked as changed.
function drawPieces(pieces = [], earlier = [], words) {
  const before = earlier.map((piece) => JSON.stringify(piece));
  return pieces.map((piece) => {
    const same = before.indexOf(JSON.stringify(piece));
    if (same >= 0) before.splice(same, 1);
    const states = [piece.tone ?? "colorless", `seat-${piece.seat ?? 0}`, piece.tapped && "tapped", same < 0 && "changed"];
    const drawn = element(
      "li",
      ["piece", ...states.filter(Boolean)].join(" "),
      element("b", "", piece.name),
      piece.attached && element("small", "", `+ ${piece.attached.join(", ")}`),
      piece.note && element("span", "note", piece.note),
      piece.tapped && element("span", "unseen", words.tapped),
    );
    drawn.title = [piece.name, piece.note, ...(piece.attached ?? [])].filter(Boolean).join("\n");
    return drawn;
  });
}

// A field with more than two players comes first, and its log calls them by their numbers.
const isCrowded = ({ sides, field }) => field && sides.length > 2;

const sizeOf = (place) => (place.pieces ?? []).reduce((size, piece) => size + (piece.count ?? 1), place.unseen ?? 0);

function drawRow(place, earlier, words) {
  const backs = Array.from({ length: place.unseen ?? 0 }, () => element("li", "piece back"));
  const pieces = element("ul", "pieces", ...drawPieces(place.pieces, earlier?.pieces, words), ...backs);
  return element("div", "place", element("h3", "", `${place.label} ${sizeOf(place)}`), pieces);
}

function drawPile(place) {
  const label = [`${place.label} `, element("b", "", `${sizeOf(place)}`)];
  if (!place.pieces) return element("span", "pile", ...label);
  const names = element("div", "", ...place.pieces.map((piece) => element("span", "", piece.name)));
  return element("details", "menu", element("summary", "pile", ...label), names);
}

function drawSide(film, step, seat, words) {
  const placesAt = (at) => film.steps[at]?.sides[seat]?.places.map((part) => film.parts[part]) ?? [];
  const [places, earlier] = [placesAt(step), placesAt(step - 1)];
  const number = isCrowded(film.steps[step]) ? `${seat + 1}. ` : "";
  const header = element(
    "header",
    "row",
    element("h2", "", number + (film.names[seat] ?? words.goldfish)),
    ...film.steps[step].sides[seat].figures.map(([label, value]) => element("span", "pile", `${label} `, element("b", "", `${value}`))),
    ...places.filter((place) => place.shape === "pile").map(drawPile),
  );
  const rows = places
    .filter((place) => place.shape !== "pile")
    .map((place) => drawRow(place, earlier.find((each) => each.label === place.label), words));
  return element("div", `panel side seat-${seat}`, header, element("div", "places", ...rows));
}

function drawField(film, step, words) {
  const cellsAt = (at) => film.steps[at]?.field?.cells.map((part) => film.parts[part]) ?? [];
  const [cells, earlier] = [cellsAt(step), cellsAt(step - 1)];
  const { width, height } = film.steps[step].field;
  const field = element("div", width > 10 ? "field-grid dense" : "field-grid");
  field.style.setProperty("--columns", width);
  for (let row = height - 1; row >= 0; row--) {
    for (let column = 0; column < width; column++) {
      const here = (cell) => cell.row === row && cell.column === column;
      const cell = cells.find(here);
      const name = element("small", "", `${String.fromCharCode(65 + column)}${row + 1}`);
      const pieces = element("ul", "pieces", ...drawPieces(cell?.pieces, earlier.find(here)?.pieces, words));
      field.append(element("div", `cell ${cell?.ground ? `ground ${cell.ground}` : ""}`, name, pieces));
    }
  }
  const frame = element("div", "scrolls", field);
  frame.tabIndex = 0;
  return frame;
}

export function drawBoard(film, step, words) {
  const { sides, field } = film.steps[step];
  const [mine, ...theirs] = sides.map((_, seat) => drawSide(film, step, seat, words));
  if (isCrowded(film.steps[step])) return [drawField(film, step, words), mine, ...theirs];
  return [...theirs, field && drawField(film, step, words), mine].filter(Boolean);
}
