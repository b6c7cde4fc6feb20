name: Test
description: Runs every check, and leaves the tested release in dist/
runs:
  using: composite
  steps:
    - uses: actions/setup-node@v6
      with:
        node-version: 22
        package-manager-cache: false
    - uses: actions/cache@v5
      with:
        path: /root/.cache/nimtower
        key: tools-${{ hashFiles('crates/xtask/src/tools.rs') }}
    - run: git config --system --add safe.directory "$GITHUB_WORKSPACE"
      shell: bash
    # Firefox refuses to run as root in another user's home, which is what the runner provides.
    - run: HOME=/root cargo xtask test
      shell: bash
