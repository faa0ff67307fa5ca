HEAP = """
from heapq import heappop, heappush

def guided_route(start, goal, steps):
    heap, done = [(0, 0, start, [])], set()
    while heap:
        total, cost, tile, moves = heappop(heap)
        if tile == goal:
            return moves
        if tile not in done:
            done.add(tile)
            for move, near, price, guess in steps(tile):
                heappush(heap, (cost + price + guess, cost + price, near, moves + [move]))
"""

TABLE = """
def guided_route(start, goal, steps):
    waiting, done = {start: (0, 0, ())}, set()
    while waiting:
        tile = min(waiting, key=lambda tile: (sum(waiting[tile][:2]), waiting[tile][1]))
        cost, _, moves = waiting.pop(tile)
        if tile == goal:
            return moves
        done.add(tile)
        for move, near, price, guess in reversed(steps(tile)):
            if near not in done and (near not in waiting or cost + price < waiting[near][0]):
                waiting[near] = cost + price, guess, (*moves, move)
"""

HASTY = "if near == goal: return moves + [move]\n                heappush(heap,"
TOTAL = "cost + price + guess"

RIGHT = [HEAP, TABLE]
WRONG = {
    "no guess": (HEAP.replace(TOTAL, "cost + price"), "cost so far + guess"),
    "guess alone": (HEAP.replace(TOTAL, "guess"), "cost so far + guess"),
    "guesses pile up": (HEAP.replace(TOTAL, "total + price + guess"), "pile up"),
    "goal on generation": (HEAP.replace("heappush(heap,", HASTY), "when it joins the queue"),
    "never improves": (TABLE.replace(" or cost + price < waiting[near][0]", ""), "the first way"),
}
