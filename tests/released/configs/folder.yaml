# folder.zip is the output folder that the release made of this.
title: Built before
seed: released folder
sections:
  - {size: 5, count: 3}
