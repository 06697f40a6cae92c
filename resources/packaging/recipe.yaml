# Packs the program that ./run has built. ./run also pins each library below to the version that it was built with.
package:
  name: penstock
  version: ${{ env.get("PENSTOCK_VERSION") }}

build:
  script:
    content: |
      "$PENSTOCK_CMAKE" --install "$PENSTOCK_BUILD_DIR" --prefix "$PREFIX" --strip
      mkdir -p "$PREFIX/share/doc/penstock/licences"
      cp -r "$PENSTOCK_JSON_LICENCE" "$PREFIX/share/doc/penstock/licences/nlohmann_json"
    env:
      PENSTOCK_CMAKE: ${{ env.get("PENSTOCK_ENV") }}/bin/cmake
      PENSTOCK_BUILD_DIR: ${{ env.get("PENSTOCK_BUILD_DIR") }}
      PENSTOCK_JSON_LICENCE: ${{ env.get("PENSTOCK_JSON_LICENCE") }}
  dynamic_linking:
    rpaths: [lib/, lib/mariadb/]

requirements:
  host:
    - aws-crt-cpp
    - aws-sdk-cpp
    - azure-core-cpp
    - azure-storage-blobs-cpp
    - azure-storage-files-datalake-cpp
    - freetds
    - libadbc-driver-manager
    - libarchive
    - libarrow
    - libbson
    - libcurl
    - libduckdb
    - libhwy
    - libiconv
    - libmongoc
    - libparquet
    - libpq
    - libsqlite
    - libxml2-devel
    - mariadb-connector-c
    - orc
    - qt6-charts
    - qt6-main
    - spdlog
    - unixodbc
    - xxhash
  run:
    - __glibc >=${{ env.get("PENSTOCK_GLIBC") }}
    - libgcc >=15
    - libstdcxx >=15
    - libsecret
    - ${{ pin_compatible("mariadb-connector-c", upper_bound="x.x") }}

about:
  summary: A desktop studio for data pipelines in the JSON of Azure Data Factory and Fabric
  license: GPL-3.0-only
