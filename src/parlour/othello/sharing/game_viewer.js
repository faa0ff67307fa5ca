// `nodes` has each line before its variations, so a node's first child comes straight after it.
function viewGame(start, nodes) {
  const viewer = document.querySelector(".viewer");
  const [controls, list] = [".stepper", ".lines"].map((part) => viewer.querySelector(part));
  const buttons = [];
  let line;

  const board = stepper(controls, (ply) => {
    const button = buttons[line[ply]];
    const comment = button.nextElementSibling;
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    button.setAttribute("aria-current", "step");
    list.scrollTop = button.offsetTop - list.clientHeight / 2;
    viewer.querySelector(".to-move").textContent = nodes[line[ply]].turn;
    viewer.querySelector("[aria-live]").textContent = comment?.matches(".comment")
      ? comment.textContent
      : "";
  });

  function show(node) {
    line = [node];
    while (line[0] > 0) line.unshift(nodes[line[0]].parent);
    const ply = line.length - 1;
    while (nodes[node + 1]?.parent === node) line.push(++node);
    board.show({ start, moves: line.slice(1).map((each) => nodes[each].changed) }, ply);
  }

  for (const button of list.querySelectorAll("button")) {
    const node = Number(button.dataset.node);
    buttons[node] = button;
    button.onclick = () => {
      show(node);
      controls.scrollIntoView({ block: "nearest" });
    };
  }
  document.onkeydown = (event) => {
    if (event.key.startsWith("Arrow") && !controls.contains(event.target)) controls.onkeydown(event);
  };
  show(0);
}
