# Python, Pango and bookgen in one command, on Windows, macOS and Linux. In this folder, run:
#   conda env create --file environment.yml
name: bookgen
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.13
  - pango
  - glib # on macOS, has the name by which WeasyPrint looks for GObject
  - pip
  - pip:
      - --prefer-binary # an older wheel, rather than a newer version that needs a compiler
      - .
