"""The engine's hot loops, which Numba compiles to machine code.

Every integer here is a signed 64-bit one, bitboards included: Numba silently turns a mix of signed
and unsigned into something else. `bits` has the few operations for which the sign would matter.
"""
