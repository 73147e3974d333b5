# A first book. Build it with:  bookgen build config/kids.yaml
title: My Big Book of Mazes
subtitle: Forty adventures that grow with you
seed: 2026 # change this, and every maze changes
page: letter # or a4, a5, 6x9in ...
theme: animals # the pictures and captions

# A section is a group of mazes. Its keys line up under the first one.
sections:
  - title: First steps
    size: 6 to 9 # each maze a little larger than the last
    count: 6
    difficulty: easy

  - title: Round and round
    size: 4 to 5 # a circle counts rings
    count: 3
    grid: circle

  - title: Stars and hearts
    size: 14
    shape: [heart, star, diamond] # a list is taken in turn, one maze each
    grid: [square, hex, triangle]
    theme: fairytale

  - title: Count the treats
    size: 11
    collect: [🍬, 🍓, ⭐]
    theme: halloween

  - title: Secret words
    size: 12
    word: [ROAR, FOSSIL, VOLCANO]
    theme: dinosaurs

  - title: Under the sea
    size: 19 to 21
    shape: [🐟, 🐳, 🦈, 🦀, 🐢] # any emoji, or its name
    grid: [organic, hex]
    theme: ocean

  - title: Over and under
    size: 12 to 14
    count: 3
    weave: true
    difficulty: hard
    theme: vehicles

  - title: Animal friends
    size: 21 to 23
    shape: [rabbit face, monkey face, cat face, dog face, bear]
    grid: [square, organic, hex]
    difficulty: hard

  - title: Into space
    size: 30
    shape: [🪐, 🚀, 🛸, 👽]
    grid: [square, triangle]
    difficulty: hard
    theme: space

  - title: Champions
    size: 22 to 28
    count: 5
    grid: [square, hex, triangle, organic]
    difficulty: hard
    theme: fairytale
