# Publishes the simulator. In the repository's settings, set Pages > Source to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - name: Build
        # With any tables, lessons and translations in a folder called course. They become public.
        shell: bash
        run: |
          shopt -s nullglob
          own=()
          for file in course/*.{csv,tsv,xlsx,xls,ods}; do own+=(--data "$file"); done
          for file in course/*.toml; do own+=(--lesson "$file"); done
          for file in course/*.po; do own+=(--language "$file"); done
          ./run build site "${own[@]}"
      - name: Drop the compressed copies, which Pages does not use
        run: find site \( -name '*.gz' -o -name '*.br' \) -delete
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deployment
        uses: actions/deploy-pages@v5
