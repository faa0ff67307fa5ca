"""`parlour othello bench`."""

from parlour.cli.othello.compiling import compile_progress
from parlour.cli.output import JsonFlag, notice, result

EXAMPLES = """Examples:

parlour othello bench
"""


def bench(as_json: JsonFlag = False) -> None:
    """Run fixed searches on one thread. Their node count is the engine's signature."""
    from parlour.othello import move_name
    from parlour.othello.engine import signature
    from parlour.othello.engine.kernel_cache import compile_kernels

    with compile_progress() as progress:
        compile_kernels(progress)
    nodes, seconds = 0, 0.0
    for board, choice, elapsed in signature.bench():
        notice(f"{board}  {move_name(choice.move)} {choice.score:+6.2f} {choice.nodes:11,} nodes")
        nodes, seconds = nodes + choice.nodes, seconds + elapsed
    text = f"{nodes} nodes in {seconds:.2f} s, {nodes / seconds / 1e6:.1f} million a second"
    result({"nodes": nodes, "seconds": round(seconds, 4)}, text, as_json)
