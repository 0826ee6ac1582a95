// A click on a heading sorts its table: numbers from the highest, words from A, and dashes last.
for (const button of document.querySelectorAll("th button")) {
  button.addEventListener("click", () => {
    const heading = button.parentElement;
    const table = heading.closest("table");
    const key = (row) => {
      const cell = row.cells[heading.cellIndex];
      const text = cell.dataset.key ?? cell.textContent;
      return text === "-" ? "" : text;
    };
    const rows = [...table.tBodies[0].rows];
    const isNumeric = rows.every((row) => !Number.isNaN(Number(key(row))));
    const before = heading.getAttribute("aria-sort");
    const descends = before ? before === "ascending" : isNumeric;
    const order = (a, b) => (isNumeric ? a - b : a.localeCompare(b, "en", { numeric: true })) * (descends ? -1 : 1);
    rows.sort((one, other) => (key(one) === "") - (key(other) === "") || order(key(one), key(other)));
    for (const other of table.querySelectorAll("th")) other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", descends ? "descending" : "ascending");
    table.tBodies[0].append(...rows);
  });
}
