# Tests everything, and only then publishes the tested dist/ to GitHub Pages.
# In the repository's settings, set Pages > Source to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - uses: actions/cache@v5
        with:
          path: ~/.cache/shima
          key: tools-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/tools.sh') }}
          restore-keys: tools-${{ runner.os }}-
      - run: ./x test
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist

  deploy:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
