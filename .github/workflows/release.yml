name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  # The binary is the image's own, so it needs a C library no older than Debian 12's.
  build:
    strategy:
      matrix:
        include:
          - { runner: ubuntu-24.04, machine: x86_64 }
          - { runner: ubuntu-24.04-arm, machine: arm64 }
    runs-on: ${{ matrix.runner }}
    permissions:
      contents: read
      packages: write
    env:
      MACHINE: ${{ matrix.machine }}
    steps:
      - uses: actions/checkout@v4
      - uses: docker/login-action@v3
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ github.token }}
      - name: Build the image, and take the binary from it
        run: |
          image="ghcr.io/${GITHUB_REPOSITORY,,}:$GITHUB_REF_NAME-$MACHINE"
          docker build --tag "$image" .
          docker run --rm "$image" senet --version
          docker push "$image"
          docker cp "$(docker create "$image"):/usr/local/bin/senet" senet
          tar czf "senet-linux-$MACHINE.tar.gz" senet LICENSE README.md deploy
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.machine }}
          path: senet-linux-*.tar.gz

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      packages: write
    steps:
      - uses: docker/login-action@v3
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ github.token }}
      - name: Join the two images under one name
        run: |
          image="ghcr.io/${GITHUB_REPOSITORY,,}"
          docker buildx imagetools create --tag "$image:$GITHUB_REF_NAME" --tag "$image:latest" \
            "$image:$GITHUB_REF_NAME-x86_64" "$image:$GITHUB_REF_NAME-arm64"
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Publish the binaries
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          sha256sum senet-linux-*.tar.gz > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes \
            senet-linux-*.tar.gz SHA256SUMS
