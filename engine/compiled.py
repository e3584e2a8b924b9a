"""How inner loops are compiled, and the bit tricks that they share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast
from zlib import crc32

import numba
import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]
Reals = NDArray[np.float64]
Function = TypeVar("Function", bound=Callable[..., Any])

# No `fastmath`: its rounding differs between processors, and even between fresh and cached code.
_OPTIONS: dict[str, Any] = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}


# Numba notices a change only in a function's own file, and code cached before an upgrade would
# go on calling the old helpers. So a cache's name holds a digest of every source that compiles.
_SOURCES = sorted(Path(__file__).parent.rglob("*.py"))
_DIGEST = crc32(
    b"".join(text for text in map(Path.read_bytes, _SOURCES) if b"engine.compiled" in text)
)


def compiled(function: Function) -> Function:
    """Machine code that releases the GIL and allocates nothing, cached on disk if possible."""
    return _cached(function, _OPTIONS)


def brief(function: Function) -> Function:
    """The same for a few microseconds' work. It keeps the GIL: getting that back takes longer."""
    return _cached(function, _OPTIONS | {"nogil": False})


def _cached(function: Function, options: dict[str, Any]) -> Function:
    function.__qualname__ += f"_{_DIGEST:08x}"
    try:
        return cast(Function, numba.njit(cache=True, **options)(function))
    except RuntimeError:  # neither the package's folder nor the user's cache can be written
        return cast(Function, numba.njit(**options)(function))


def inlined(function: Function) -> Function:
    """A small helper that only compiled code calls: it needs no wrapper and no cache."""
    options: dict[str, Any] = _OPTIONS | {"forceinline": True, "no_cpython_wrapper": True}
    return cast(Function, numba.njit(**options)(function))


# The powers of two below 2**66 all leave different remainders by 67.
_BIT_OF_REMAINDER = np.zeros(67, np.int64)
_BIT_OF_REMAINDER[[pow(2, bit, 67) for bit in range(63)]] = range(63)


@inlined
def lowest_bit(mask: int) -> int:
    bit: int = _BIT_OF_REMAINDER[(mask & -mask) % 67]
    return bit


@inlined
def clamp(value: int, low: int, high: int) -> int:
    return low if value < low else high if value > high else value


@inlined
def copy(source: Ints, target: Ints) -> None:
    for place in range(len(source)):
        target[place] = source[place]


@compiled
def seed_thread(seed: int) -> None:
    """Numba keeps a generator for each thread, so players in other threads are not disturbed."""
    np.random.seed(seed)


@inlined
def below(limit: int) -> int:
    return int(np.random.random() * limit)
