function stepper(root, stepped) {
  const discs = root.querySelectorAll(".discs circle");
  const mark = root.querySelector("circle.last");
  const slider = root.querySelector("input");
  const fills = { X: root.dataset.black, O: root.dataset.white, "-": "none" };
  const names = { X: "Black", O: "White" };
  let game;

  function go(ply) {
    slider.value = ply; // which keeps it within the game
    const cells = [...game.start.slice(0, 64)];
    let [side, number, last, caption] = [game.start.at(-1), 0, undefined, "Start"];
    for (const changed of game.moves.slice(0, slider.valueAsNumber)) {
      for (const square of changed) cells[square] = side;
      [last] = changed;
      caption = changed.length
        ? `${++number}. ${names[side]} ${"abcdefgh"[last % 8]}${(last >> 3) + 1}`
        : `${names[side]} passes`;
      side = side === "X" ? "O" : "X";
    }
    discs.forEach((disc, square) => disc.setAttribute("fill", fills[cells[square]]));
    mark.style.display = last === undefined ? "none" : "";
    for (const axis of ["cx", "cy"]) mark.setAttribute(axis, discs[last ?? 0].getAttribute(axis));
    const count = (colour) => `${names[colour]} ${cells.filter((cell) => cell === colour).length}`;
    root.querySelector("output").textContent = `${caption} · ${count("X")}, ${count("O")}`;
    stepped?.(slider.valueAsNumber);
  }

  const actions = {
    Home: () => go(0),
    ArrowLeft: () => go(slider.valueAsNumber - 1),
    ArrowRight: () => go(slider.valueAsNumber + 1),
    End: () => go(game.moves.length),
  };
  root.querySelectorAll("button").forEach((button, index) => {
    button.onclick = Object.values(actions)[index];
  });
  slider.oninput = () => go(slider.valueAsNumber);
  root.onkeydown = (event) => {
    if (!(event.key in actions) || event.altKey || event.metaKey) return;
    event.preventDefault();
    actions[event.key]();
  };
  return {
    show(shown, ply = shown.moves.length) {
      game = shown;
      slider.max = game.moves.length;
      go(ply);
    },
  };
}
