"""A ghost's targeting names the tile that it wants to reach.

parlour pacman --ghosts pinky=examples/ghost_targeting.py:Guard
"""

from parlour.pacman import Scene, Tile, manhattan_distance


class Guard:
    """Patrols the energizer that is nearest to Pac-Man."""

    def target(self, scene: Scene) -> Tile:
        posts = sorted(scene.maze.energizers) or [scene.pacman]
        return min(posts, key=lambda post: manhattan_distance(post, scene.pacman))
