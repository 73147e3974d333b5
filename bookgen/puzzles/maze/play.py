"""What the browser is told about a maze, so that it needs no geometry or solver of its own."""

from bookgen.puzzles.maze.model import Maze
from bookgen.puzzles.maze.solve import explore, from_both_ends


def player_data(maze: Maze, with_answers: bool) -> dict[str, object]:
    grid = maze.grid
    data: dict[str, object] = {
        "fingerprint": maze.fingerprint,
        "centers": grid.centers,
        "passages": [(a, b, *grid.doorway(a, b)) for a, b in sorted(maze.passages)],
        "tunnels": [crossing.tunnel for crossing in maze.crossings],
        "start": maze.start,
        "finish": maze.finish,
        "wayIn": maze.way_in.middle,
        "wayOut": maze.way_out.middle if maze.way_out else None,
        "monsters": sorted(maze.monsters),
        # In the order of the cells: the order in which they were laid would give the answer away.
        "items": {
            cell: item if maze.spells else ""
            for cell, item in sorted(maze.items.items())
            if cell not in maze.monsters
        },
        "counts": not maze.spells and len(maze.items) > len(maze.monsters),
        "shades": maze.hides_picture,
    }
    if with_answers:
        data["solution"] = maze.solution
        data["explore"] = list(explore(maze))
        data["bothEnds"] = list(from_both_ends(maze))
    return data
