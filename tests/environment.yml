# Independent readers for the tests, which are also the benchmark's peers.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - duckdb-cli=1.5
  - jq
  - sqlite
