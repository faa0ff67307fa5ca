const dialog = document.querySelector("dialog");
const menu = dialog.querySelector("select");
const board = stepper(dialog.querySelector(".stepper"));

function openGames(names) {
  const games = tournament.games.filter(
    (game) => names.includes(game.black) && names.includes(game.white),
  );
  menu.replaceChildren(
    ...games.map((game, index) => new Option(`${index + 1}/${games.length}: ${game.result}`)),
  );
  menu.onchange = () => {
    const game = games[menu.selectedIndex];
    document.querySelector("#players").textContent = `Black: ${game.black}\nWhite: ${game.white}`;
    document.querySelector("#reason").textContent = game.reason;
    board.show(game);
  };
  menu.onchange();
  dialog.showModal();
  dialog.querySelector(".stepper").focus({ preventScroll: true });
}

for (const button of document.querySelectorAll(".cross button")) {
  const cell = button.parentElement;
  const places = [cell.parentElement.rowIndex, cell.cellIndex];
  button.onclick = () => openGames(places.map((place) => tournament.players[place - 1]));
}
