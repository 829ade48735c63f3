# The same file is in binder/, because Binder reads that folder alone.
name: svmlib
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - pip
  - hatchling>=1.27,<2
  - numpy>=2.0,<3
  - cvxpy>=1.6,<2
  - matplotlib-base>=3.9,<4
  - anywidget>=0.9.18,<1
  - ipywidgets>=8.1,<9
  - pandas>=2.2,<4
  - openpyxl>=3.1,<4
  - scipy>=1.13,<2
  - charset-normalizer>=3.4,<4
  - tqdm>=4.66,<5
  - jupyterlab>=4.4,<5
  - pip:
      - jupyterlab-language-pack-zh-CN>=4.4,<5
