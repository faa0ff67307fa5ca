HEAP = """
from heapq import heappop, heappush

def cheapest_route(start, goal, steps):
    heap, done = [(0, start, [])], set()
    while heap:
        cost, tile, moves = heappop(heap)
        if tile == goal:
            return moves
        if tile in done:
            continue
        done.add(tile)
        for move, near, price in steps(tile):
            heappush(heap, (cost + price, near, moves + [move]))
"""

TABLE = """
def cheapest_route(start, goal, steps):
    best, waiting = {start: (0, [])}, [start]
    while waiting:
        tile = min(reversed(waiting), key=lambda tile: best[tile][0])
        waiting.remove(tile)
        cost, moves = best[tile]
        if tile == goal:
            return moves
        for move, near, price in steps(tile):
            if near not in best:
                waiting.append(near)
            if near not in best or cost + price < best[near][0]:
                best[near] = cost + price, moves + [move]
"""

HASTY = "if near == goal: return moves + [move]\n            heappush(heap,"

RIGHT = [HEAP, TABLE]
WRONG = {
    "goal on generation": (HEAP.replace("heappush(heap,", HASTY), "when it joins the queue"),
    "never improves": (TABLE.replace(" or cost + price < best[near][0]", ""), "the first way"),
    "counts moves": (HEAP.replace("cost + price", "cost + 1"), "whole cost"),
    "last move only": (HEAP.replace("cost + price", "price"), "whole cost"),
    "no skipping": (HEAP.replace("continue", "pass"), "in the queue twice"),
}
