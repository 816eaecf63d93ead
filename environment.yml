# conda env create --file environment.yml && conda activate rtac
name: rtac
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.11
  - pip
  - pip:
      - --constraint constraints.txt
      - --editable .[chat,mcp,notebooks,serve]
