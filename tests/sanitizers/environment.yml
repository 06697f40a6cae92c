# Names the functions in the sanitizers' reports.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - llvm-tools=22.1.0
