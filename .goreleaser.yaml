# Builds the archives and the Debian packages into dist, and publishes nothing. See docs/architecture.md.
version: 2
project_name: turnir

builds:
  - main: ./cmd/turnir
    env: [CGO_ENABLED=0]
    goos: [linux, windows, darwin]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X turnir/internal/cli/command.release=v{{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - wrap_in_directory: true
    files: [README.md, LICENSE, NOTICES, docs/*.md, docs/*.png, docs/*.txt]
    format_overrides:
      - goos: windows
        formats: [zip]

nfpms:
  - formats: [deb]
    file_name_template: "{{ .ConventionalFileName }}"
    maintainer: The Turnir authors
    license: MIT
    section: education
    description: |-
      judge, server and champions for two bot-programming contests
      Mines is Minesweeper in which a mine does not end the game. E-XO is five in a
      row with gravity. Turnir builds and confines entries, plays their games, and
      publishes results that anybody can verify.
    suggests: [g++, mono-devel, python3, default-jdk-headless, lua5.4, lua-socket, fp-compiler, golang-go]
    contents:
      - { src: LICENSE, dst: /usr/share/doc/turnir/copyright }
      - { src: NOTICES, dst: /usr/share/doc/turnir/NOTICES }
      - { src: README.md, dst: /usr/share/doc/turnir/README.md }
      - { src: docs/*.md, dst: /usr/share/doc/turnir/docs/ }
      - { src: docs/*.png, dst: /usr/share/doc/turnir/docs/ }

release:
  disable: true
