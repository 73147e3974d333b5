"""book.json: the facts of a book, for programs."""

import json

from bookgen.book.model import Book

FORMAT = 1


def record(book: Book) -> str:
    puzzles = [
        {
            "number": puzzle.number,
            "section": puzzle.section or None,
            "page": puzzle.page,
            "answer_page": puzzle.answer_page,
            "grid": puzzle.slot.recipe.grid,
            "size": puzzle.slot.recipe.size,
            "cells": len(puzzle.maze.grid),
            "dead_ends": puzzle.maze.grade.dead_ends,
            "solution_length": len(puzzle.maze.solution) - 1,
            "decisions": puzzle.maze.grade.decisions,
            "effort": puzzle.maze.grade.effort,
            "stars": puzzle.stars,
            "fingerprint": puzzle.maze.fingerprint,
        }
        for puzzle in book.puzzles
    ]
    facts = {"title": book.config.title, "seed": book.order.seed, "pages": len(book.plan.pages)}
    whole = {"format": FORMAT, **facts, "puzzles": puzzles}
    return json.dumps(whole, indent=2, ensure_ascii=False) + "\n"
