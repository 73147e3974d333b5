# Large, hard mazes on every grid, without the pictures.
title: Labyrinths
subtitle: Thirty mazes for a quiet evening
seed: 3238
page: a4
style: classic

sections:
  - title: Five grids
    age: 12 to adult
    count: 10
    grid: [square, hex, triangle, circle, organic]
    difficulty: hard

  - title: Silhouettes
    size: 48 to 56
    shape: [owl, maple leaf, elephant, castle, skull, butterfly, spouting whale, locomotive]
    grid: [organic, square, hex, triangle]
    difficulty: hard

  - title: Woven
    size: 22x26 to 28x32
    count: 4
    weave: true
    difficulty: hard

  - title: The long way home
    size: 40x46 to 54x60
    count: 8
    grid: [square, hex, triangle, organic]
    difficulty: expert
