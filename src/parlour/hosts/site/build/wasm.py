"""Compile the engine's kernels to WebAssembly: `python -m parlour.hosts.site.build.wasm FOLDER`.

Numba compiles them for a generic processor, and LLVM then emits that code for `wasm32`. The object
needs no linker; script/kernels.ts gives it a memory and a stack. This is a process of its own,
since Numba's target can be chosen only once.
"""

import ctypes
import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from llvmlite import binding as llvm

from parlour.errors import ParlourError

FILES = ("kernels.wasm", "kernels.json", "network")

_TRIPLE = "wasm32-unknown-unknown"
_FEATURES = "+simd128,+bulk-memory,+sign-ext,+nontrapping-fptoint"


def compile_engine(folder: Path) -> None:
    """Write `FILES`: the code, its workers' layout, and the weights as the kernels read them."""
    with tempfile.TemporaryDirectory() as cache:
        settings = {"PARLOUR_CACHE": cache, "NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": ""}
        command = [sys.executable, "-P", "-m", __name__, str(folder)]
        done = subprocess.run(command, env=os.environ | settings, capture_output=True, text=True)
    if done.returncode:
        reason = done.stderr.strip().rpartition("\n")[2]
        raise ParlourError(f"The engine could not be compiled to WebAssembly: {reason}")


def _write_files(folder: Path) -> None:
    from parlour.othello.engine.kernels import compiler

    compiler.for_webassembly = True
    from parlour.othello.engine.kernels.root import search_root
    from parlour.othello.engine.kernels.table import remembered_move
    from parlour.othello.engine.kernels.worker import Worker
    from parlour.othello.engine.team import Team
    from parlour.othello.engine.weights import load_network

    network, worker = load_network(), compiler.layout(Worker)
    # Numba compiles a kernel by calling it here, where it must find the browser's function too.
    checkpoint = ctypes.CFUNCTYPE(None)(lambda: None)
    llvm.add_symbol("checkpoint", ctypes.cast(checkpoint, ctypes.c_void_p).value)
    Team(network, table_bytes=1 << 10).warm_up()
    layout = {
        "fields": {name: field[1] for name, field in (worker.fields or {}).items()},
        "workerBytes": worker.itemsize,
    }
    code = _retarget([search_root, remembered_move])
    contents = (code, json.dumps(layout).encode(), network.tobytes())
    for name, content in zip(FILES, contents, strict=True):
        (folder / name).write_bytes(content)


def _retarget(entry_points: list[Any]) -> bytes:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(_TRIPLE).create_target_machine(features=_FEATURES, opt=3)
    module = llvm.parse_assembly("")
    module.triple, module.data_layout = _TRIPLE, str(machine.target_data)
    for kernel in entry_points:
        (compiled,) = kernel.overloads.values()
        # Without a target of its own, the text takes the module's.
        text = re.sub(r"(?m)^target .*", "", compiled.library.get_llvm_str())
        # An offset that cannot wrap around becomes part of its load or store.
        text = re.sub(r"= getelementptr (?!inbounds)", "= getelementptr inbounds ", text)
        text = text.replace(compiled.fndesc.mangled_name, kernel.__name__)
        export = rf'\1 "wasm-export-name"="{kernel.__name__}" {{'
        text = re.sub(rf"(?m)^(define .* @{kernel.__name__}\(.*) \{{$", export, text)
        module.link_in(llvm.parse_assembly(text))
    exported = {kernel.__name__ for kernel in entry_points}
    for value in (*module.functions, *module.global_variables):
        if not value.is_declaration and value.name not in exported:
            value.linkage = "internal"  # so that Python's wrappers are dropped as unused
    tuning = llvm.create_pipeline_tuning_options(speed_level=3)
    tuning.slp_vectorization = tuning.loop_vectorization = False
    passes = llvm.create_pass_builder(machine, tuning)
    passes.getModulePassManager().run(module, passes)
    return bytes(machine.emit_object(module))


if __name__ == "__main__":
    _write_files(Path(sys.argv[1]))
