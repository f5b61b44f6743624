"""One island on several threads. The first runs the stages, and shares out their loops; the others only assist.

A *job* takes a stretch of an island's bodies or blocks, and a flag. Its results are combined by taking the greatest.
Blocks of one colour share no moving body, so a job gives the same bits however its stretch is cut up.
"""

from physics.core.records.arrays import Arrays
from physics.core.records.islands import Batch
from physics.core.records.team import IDLE, PIECES, POSTED, TAKEN, Piece
from physics.core.tuning import IDLE_LOOKS, SHARED_STRETCH
from physics.native import Table, aside, do_job, inlined, kernel, peek, stage, swap_if


@inlined
def _do_alone(w: Arrays, job: int, batch: Batch, first: int, end: int, flag: bool) -> float:
    return do_job(job, w, batch, first, end, flag) if end > first else 0.0


@kernel
def _take(w: Arrays, piece: Piece) -> bool:
    """Do a piece, unless it isn't posted or another thread has got to it first."""
    if not (peek(piece.status) == POSTED and swap_if(piece.status, POSTED, TAKEN)):
        return False
    piece.result = do_job(piece.job, w, w.islands.batches[piece.batch], piece.first, piece.end, piece.flag)
    return swap_if(piece.status, TAKEN, IDLE)


@kernel
def _work(w: Arrays, thread: int) -> bool:
    """Do a thread's own pieces from the first, and then what is left of the others' from the last. True if any was."""
    size, worked = max(w.team.size, 1), False
    for place in range(PIECES):
        worked |= _take(w, w.team.pieces[thread * PIECES + place])
    for other in range(thread + 1, thread + size if worked or thread == 0 else 0):
        for place in range(PIECES - 1, -1, -1):
            _take(w, w.team.pieces[other % size * PIECES + place])
    return worked


@aside
def _deal_out(w: Arrays, job: int, batch: Batch, first: int, end: int, flag: bool) -> float:
    """Each thread's share is cut into halves of halves, so that all can finish together.

    Nothing waits for a thread that has not turned up: the others do its pieces.
    """
    count, result = min(w.team.size, (end - first) // SHARED_STRETCH), 0.0
    if count <= 1:
        return _do_alone(w, job, batch, first, end, flag)
    for thread in range(count - 1, -1, -1):
        start, stop = first + (end - first) * thread // count, first + (end - first) * (thread + 1) // count
        for place in range(PIECES):
            piece, length = w.team.pieces[thread * PIECES + place], max((stop - start) // 2, SHARED_STRETCH)
            piece.job, piece.batch, piece.flag = job, w.islands.batch_of[w.islands.members[batch.first_body]], flag
            piece.first, piece.end = start, stop if place == PIECES - 1 else min(start + length, stop)
            start, piece.result = piece.end, 0.0
            if piece.end > piece.first:
                swap_if(piece.status, IDLE, POSTED)
    _work(w, 0)
    for place in range(count * PIECES):
        while peek(w.team.pieces[place].status) != IDLE:
            pass
        result = max(result, w.team.pieces[place].result)
    return result


@inlined
def share_bodies(w: Arrays, job: int, batch: Batch, flag: bool) -> float:
    """The stretches are of `members`."""
    if w.team.size > 1:
        return _deal_out(w, job, batch, batch.first_body, batch.end_body, flag)
    return _do_alone(w, job, batch, batch.first_body, batch.end_body, flag)


@aside
def _deal_by_rank(w: Arrays, job: int, batch: Batch, ranks: Table[int], first: int, end: int, flag: bool) -> float:
    """A rank is a colour's constraints of one kind. They cost alike, and each thread meets much the same bodies."""
    result = 0.0
    for i in range(first + 1, end + 1):
        if i == end or ranks[i] != ranks[first]:
            result, first = max(result, _deal_out(w, job, batch, first, i, flag)), i
    return result


@inlined
def share_contacts(w: Arrays, job: int, batch: Batch, flag: bool) -> float:
    """Colour by colour."""
    if w.team.size > 1:
        return _deal_by_rank(w, job, batch, w.solver.contact_ranks, batch.first_contact, batch.end_contact, flag)
    return _do_alone(w, job, batch, batch.first_contact, batch.end_contact, flag)


@inlined
def share_joints(w: Arrays, job: int, batch: Batch, flag: bool) -> float:
    if w.team.size > 1:
        return _deal_by_rank(w, job, batch, w.solver.joint_ranks, batch.first_joint, batch.end_joint, flag)
    return _do_alone(w, job, batch, batch.first_joint, batch.end_joint, flag)


@stage(reads="islands", writes="team")
def assist(w: Arrays, thread: int) -> None:
    """Do this thread's pieces as they are posted, until none has come for a while. They are the posting stage's."""
    idle = 0
    while idle < IDLE_LOOKS:
        idle = 0 if _work(w, thread) else idle + 1
