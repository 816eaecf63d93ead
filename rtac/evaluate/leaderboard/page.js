function compareCells(one, other, direction) {
  const [a, b] = [one.dataset.value, other.dataset.value];
  if (a === undefined) return direction * one.textContent.localeCompare(other.textContent);
  // A missing figure goes last in either direction.
  if (a === "" || b === "") return (a === "") - (b === "");
  return direction * (a - b);
}

function sortBy(heading) {
  const body = heading.closest("table").tBodies[0];
  const column = heading.cellIndex;
  const direction = heading.ariaSort === "descending" ? 1 : -1;
  for (const other of heading.parentElement.cells) other.removeAttribute("aria-sort");
  heading.ariaSort = direction > 0 ? "ascending" : "descending";
  const rows = [...body.rows];
  body.append(...rows.sort((a, b) => compareCells(a.cells[column], b.cells[column], direction)));
}

for (const heading of document.querySelectorAll("thead th")) {
  heading.addEventListener("click", () => sortBy(heading));
}
