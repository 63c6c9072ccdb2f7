# A tag such as v2.0.0 becomes a release with the site and the tool attached, so that a site's owner needs no Maven.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/tests.yml

  release:
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - name: Build, and prove the puzzles
        run: |
          mvn --batch-mode --no-transfer-progress -DskipTests package
          java -jar charts/target/charts.jar verify
      - name: Check that the tag, the build and the changelog name the same version
        run: |
          version="${GITHUB_REF_NAME#v}"
          test "$(java -jar charts/target/charts.jar --version)" = "Brass Atlas $version"
          awk -v heading="## $version" '/^## / { inside = $0 == heading; next } inside' CHANGELOG.md > notes.md
          test -s notes.md
      - name: Attach the site and the tool
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          jar --create --no-manifest --file site.zip -C web/target site
          gh release create "$GITHUB_REF_NAME" site.zip charts/target/charts.jar \
            --verify-tag --title "Brass Atlas ${GITHUB_REF_NAME#v}" --notes-file notes.md
