# A paperback of sudoku for adults, ready for Amazon KDP: four levels, two puzzles to a page.
title: Sudoku, Step by Step
subtitle: 120 puzzles from easy to expert
blurb: >
  Four levels of thirty puzzles, each graded by the techniques that it needs.
  Every puzzle has one solution and can be solved without guessing. Answers are at the back.
introduction: |
  Fill each grid so that every row, column and box holds the digits 1 to 9 once.

  Easy and Medium ask only two questions: which digit is left for this square, and which square is left for this digit?

  Hard needs pencil marks. Look for pairs, and for a digit that a box confines to one line.

  Expert needs at least one triple, X-Wing, Swordfish or XY-Wing.

# Change the seed to words of your own, or others could publish the same puzzles.
seed: 8128
style: classic
printer: kdp
page: 6x9in
color: false
omit: [belongs-to, certificate]

# Two leave room for pencil marks. On 8.5x11in, four do.
puzzles_per_page: 2
answers_per_page: 6

sections:
  - title: Easy
    kind: sudoku
    difficulty: easy
    count: 30

  - title: Medium
    kind: sudoku
    difficulty: medium
    count: 30

  - title: Hard
    kind: sudoku
    difficulty: hard
    count: 30

  - title: Expert
    kind: sudoku
    difficulty: expert
    count: 30
