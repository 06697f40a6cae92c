# What `./run package` needs.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - bubblewrap
  - micromamba
  - patchelf
  - python>=3.11
  - rattler-build
