// Plays a whole game by pressing Hint and tapping what it marks, and reports what each press cost.
// biome-ignore lint/correctness/noUnusedVariables: the test calls it
async function followHints() {
  const one = (selector) => document.querySelector(selector);
  const score = () => Number(one("#score").textContent);
  const number = (pattern, element) => Number(pattern.exec(element.textContent)?.[1] ?? 0);
  const placeOf = (element) => element.dataset.at ?? element.dataset.pile;
  const [asks, taps] = [[], []];
  let requests = 0;
  document.addEventListener("htmx:beforeSend", ({ detail }) => {
    requests += 1;
    detail.xhr.addEventListener("loadend", () => setTimeout(() => (requests -= 1)));
  });

  async function press(element) {
    const before = score();
    element.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    do await new Promise((resolve) => setTimeout(resolve, 2));
    while (requests || one("main").dataset.saved !== "true" || one("#hint[aria-busy]"));
    return Math.max(0, before - score());
  }

  async function ask(isNew) {
    const price = number(/−(\d+)/, one("#hint-price"));
    asks.push({ isNew, price, taken: await press(one("#hint")) });
  }

  while (document.querySelectorAll('.card[data-at^="F"]').length < 52 && taps.length < 1000) {
    const isNew = !one(".hinted");
    if (isNew || taps.length % 4 === 0) await ask(isNew);
    const [marked, wanted] = [[...document.querySelectorAll(".hinted")], one(".wanted")];
    const [card] = marked.sort((a, b) => a.dataset.depth - b.dataset.depth);
    const to = wanted && placeOf(wanted);
    const named = number(/again costs (\d+) point/, one("#toast"));
    const loss = await press(card);
    const taken = to ? 0 : loss;
    taps.push({ isNew, named, taken, followed: !to || placeOf(card) === to });
  }
  return { asks, taps };
}
