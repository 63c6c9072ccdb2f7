# Publishes the site. In the repository's settings, set the source of Pages to GitHub Actions.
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
      - uses: actions/upload-pages-artifact@v4
        with:
          path: web/target/site

  deploy:
    needs: build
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
