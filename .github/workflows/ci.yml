name: CI
on: [push, pull_request]
permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container: debian:bookworm # whose package names ./dev uses
    timeout-minutes: 45
    steps:
      - run: apt-get update -qq && apt-get install -qq -y --no-install-recommends bzip2 ca-certificates git
      - uses: actions/checkout@v4
        with: { persist-credentials: false }
      - uses: mamba-org/setup-micromamba@v2
        with: { micromamba-binary-path: /usr/local/bin/micromamba, init-shell: none }
      - run: git config --global --add safe.directory "$PWD" && .ci/run

  msvc:
    runs-on: windows-latest
    strategy:
      matrix:
        include:
          - { platform: x64, triplet: x64-windows }
          - { platform: Win32, triplet: x86-windows }
    steps:
      - uses: actions/checkout@v4
        with: { persist-credentials: false }
      - run: python -m pip install jinja2
      - run: vcpkg install doctest boost-hana --triplet ${{ matrix.triplet }}
      - run: >
          cmake -B build -A ${{ matrix.platform }} -DTSRULES_BUILD_TESTS=ON -DTSRULES_TESTS=c++
          "-DCMAKE_TOOLCHAIN_FILE=$env:VCPKG_INSTALLATION_ROOT/scripts/buildsystems/vcpkg.cmake"
      - run: cmake --build build --config Release
      - run: ctest --test-dir build --build-config Release --output-on-failure --no-tests=error
