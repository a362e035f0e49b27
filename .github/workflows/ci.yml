name: CI

on:
  pull_request:
  push:
    branches: [main]
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions: {}

# One run for each branch at a time, so that an older image never replaces a newer one.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    permissions:
      contents: read
    # The tests use Debian 12's web servers and databases, which .ci/run installs as root.
    container:
      image: debian:12
      options: --init --shm-size=1g
    env:
      LANG: C.UTF-8
    steps:
      - run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates gcc git libc6-dev make python3-dev python3-venv
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # Debian's Node is too old for ESLint.
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: bash .ci/run

  image:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Build the image and wait until it is healthy
        run: docker compose up --build --detach --wait
      - name: Use it
        run: |
          curl --fail --silent --show-error --output /dev/null http://127.0.0.1:8000/static/mace/build/main.js
          curl --silent --max-time 30 http://127.0.0.1:8001/mace/socket | grep ticket_invalid
          docker compose exec -T hall bande backup
          docker compose exec -T hall bande audit
      - if: failure()
        run: docker compose logs
      - if: github.event_name == 'push'
        run: docker save --output image.tar bande-hall
      - if: github.event_name == 'push'
        uses: actions/upload-artifact@v6
        with:
          name: image
          path: image.tar
          retention-days: 1

  # The only job that may write. It pushes the image that was tried, and runs none of the repository's code.
  publish:
    if: github.event_name == 'push'
    needs: [test, image]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      packages: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: image
      - name: Push as main, or as the version and latest
        env:
          TOKEN: ${{ github.token }}
        run: |
          image="ghcr.io/${GITHUB_REPOSITORY,,}"
          tags=(main)
          if [[ $GITHUB_REF_TYPE == tag ]]; then tags=("${GITHUB_REF_NAME#v}" latest); fi
          docker load --input image.tar
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$TOKEN"
          for tag in "${tags[@]}"; do
            docker tag bande-hall "$image:$tag"
            docker push "$image:$tag"
          done
