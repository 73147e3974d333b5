title: Overridden
subtitle: Every documented block and name
author: The Fair Committee
dedication: For everyone
blurb: A blurb
seed: released overrides
printer: kdp
page: 6x9in
theme: ocean
templates: overrides
site: {url: "https://example.org/fair/"}
sections:
  - {title: Small, size: 5 to 8, count: 16}
  - {title: Words, size: 9, word: [FISH, CRAB]}
