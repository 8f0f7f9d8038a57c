name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # The tests take their browsers and fonts from Debian.
    container: debian:12
    timeout-minutes: 45
    steps:
      - name: Install git
        run: |
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends bzip2 ca-certificates git xz-utils
      - uses: actions/checkout@v6
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - name: Lint and test
        run: .ci/run
        env:
          # Firefox refuses to run as root in the runner's home, which another user owns.
          HOME: /root
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
