STACK = """
def depth_first(start, goal, neighbours):
    stack, visited = [[start]], set()
    while stack:
        path = stack.pop()
        tile = path[-1]
        if tile == goal:
            return path
        if tile not in visited:
            visited.add(tile)
            stack += [path + [near] for near in neighbours(tile)]
    return None
"""

RECURSIVE = """
def depth_first(start, goal, neighbours, visited=None):
    visited = set() if visited is None else visited
    visited.add(start)
    if start == goal:
        return [goal]
    for near in neighbours(start):
        if near not in visited and (rest := depth_first(near, goal, neighbours, visited)):
            return [start, *rest]
"""

RIGHT = [STACK, RECURSIVE]
WRONG = {
    "queue": (STACK.replace("pop()", "pop(0)"), "as from a queue"),
    "forgetful": (STACK.replace("visited.add(tile)", "pass"), "not remembered"),
    "backwards": (STACK.replace("return path", "return path[::-1]"), "backwards"),
    "no start": (STACK.replace("return path", "return path[1:]"), "leaves out"),
    "empty for none": (STACK.replace("return None", "return []"), "cut off"),
}
