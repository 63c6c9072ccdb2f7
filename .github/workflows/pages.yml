# Publishes the site once its tests have passed. In the repository's settings, set the source of Pages to GitHub Actions.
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
    uses: ./.github/workflows/tests.yml

  build:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - id: pages
        uses: actions/configure-pages@v5
      - name: Build the site, and prove its puzzles
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
        run: |
          mvn --batch-mode --no-transfer-progress -DskipTests package "-Dsite.url=$SITE_URL"
          java -jar charts/target/charts.jar verify
      # A deploy replaces the whole site, and open pages still load their rarer parts from the build that they came from.
      - name: Keep the build that is online
        continue-on-error: true # There is none before the first deploy.
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
        working-directory: web/target/site
        run: |
          curl -fsSL "$SITE_URL/service-worker.js" | grep -oE '"builds/[0-9a-f]+(/[a-z0-9-]+)+\.[a-z0-9]+"' | tr -d '"' |
            while read -r file; do
              [ -e "$file" ] || curl -fsSL --retry 2 --create-dirs -o "$file" "$SITE_URL/$file"
            done
      - uses: actions/upload-pages-artifact@v4
        with:
          path: web/target/site

  deploy:
    needs: [test, build]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
