"""A hash table of positions, each marked with some of its four leads.

Whole keys are stored, so it never mistakes one position for another. A full bucket forgets
an entry, which costs only time. A key has no room for the passes left, so those choose among
four neighbouring buckets.
"""

from games.solver.kernels.jit import Words, inner, kernel, scramble

_BUCKET = 8
_MARKS = 15


@inner
def key_of(loose: int, turned: int, ease: int) -> int:
    """Within one game, the loose cards and the place in the stock settle everything else."""
    pairs = loose & 0x1FFF_0000_1FFF | (loose & 0x1FFF_0000_1FFF_0000) >> 3
    return (pairs & 0x3FF_FFFF | pairs >> 32 << 26 | turned << 52 | ease << 57) << 4


@inner
def _first_bucket(table: Words, key: int) -> int:
    return scramble(key) >> 34 & (len(table) - _BUCKET)


@inner
def _slot(table: Words, key: int, passes: int) -> int:
    bucket = _first_bucket(table, key) ^ passes * _BUCKET
    for slot in range(bucket, bucket + _BUCKET):
        if not table[slot] or table[slot] & ~_MARKS == key:
            return slot
    return bucket + (scramble(key) >> 61 & 7)


@inner
def marks(table: Words, key: int, passes: int) -> int:
    entry = int(table[_slot(table, key, passes)]) ^ key
    return 0 if entry & ~_MARKS else entry


@inner
def mark(table: Words, key: int, passes: int, leads: int) -> None:
    slot = _slot(table, key, passes)
    known = table[slot] ^ key
    table[slot] = key | leads | (0 if known & ~_MARKS else known)


@kernel
def mark_all(table: Words, entries: Words, passes: Words) -> None:
    """Each entry is a key with its marks."""
    for index in range(len(entries)):
        mark(table, entries[index] & ~_MARKS, passes[index], entries[index] & _MARKS)


@kernel
def copy_marks(old: Words, new: Words) -> None:
    for slot in range(len(old)):
        if old[slot]:
            key = old[slot] & ~_MARKS
            mark(new, key, (slot ^ _first_bucket(old, key)) // _BUCKET, old[slot] & _MARKS)
