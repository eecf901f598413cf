name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

# One whole run at a time, so that an older push cannot finish its tests later and be published last.
concurrency: ${{ github.workflow }}-${{ github.ref }}

permissions:
  contents: read
  pages: read

# Every tool is pinned, so that a new lint or compiler cannot stop a release. Raise them by hand.
jobs:
  test:
    runs-on: ubuntu-24.04
    env:
      RUSTUP_TOOLCHAIN: 1.95.0
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20.20.2
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile default --target wasm32-unknown-unknown
      - name: Install the Chromium that the lockfile's Playwright names
        run: |
          npm ci
          npx playwright install --with-deps chromium
          echo "CHROMIUM=$(node -p 'require("@playwright/test").chromium.executablePath()')" >>"$GITHUB_ENV"
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/noughts/bin
            ~/.cache/trunk
            ~/.cargo/registry
            target
          key: ${{ hashFiles('Cargo.lock', 'scripts/lib/tools.sh', '.github/workflows/pages.yml') }}
      # It gives the site's address. Until Pages is turned on it fails, and the tests still run.
      - uses: actions/configure-pages@v6
        id: pages
        if: github.ref == 'refs/heads/main'
        continue-on-error: true
      - run: scripts/test full
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - name: Say why nothing can be published
        if: steps.pages.outcome == 'failure'
        run: |
          echo "::error::Set Settings → Pages → Source to GitHub Actions, and run this workflow again."
          exit 1
      # What is published is the very code that was tested. The tests never contact this relay.
      - name: Turn on live play
        if: github.ref == 'refs/heads/main' && vars.RELAY_URL != ''
        run: scripts/lib/seal target/unsealed dist
        env:
          RELAY_URL: ${{ vars.RELAY_URL }}
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        if: github.ref == 'refs/heads/main'
        with:
          path: dist

  publish:
    needs: test
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
