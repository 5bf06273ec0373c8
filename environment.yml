# conda env create --file environment.yml && conda activate neuralmind && snakemake --cores 1
name: neuralmind
channels: [conda-forge, nodefaults]
dependencies:
  - python=3.11
  - git
  - pip
  - ripgrep
  - pip:
      - --requirement requirements.txt
      - --editable .
