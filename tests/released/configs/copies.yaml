# The folder is copies.zip: every template of the release, as someone who copied them all has it.
title: Copied
subtitle: With the release's own templates
author: The Fair Committee
blurb: A blurb
seed: released copies
printer: kdp
page: 6x9in
theme: space
templates: copies
sections:
  - {title: Small, size: 5 to 8, count: 15}
  - {title: Words, size: 9, word: MOON}
  - {title: Counts, size: 9, collect: 💎}
