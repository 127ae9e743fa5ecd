# Builds the archives and the Debian packages into dist, and publishes nothing. See docs/architecture.md.
version: 2
project_name: turnir

before:
  hooks:
    - go run ./internal/packaging build
    - gzip -9 --no-name --recursive build/man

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
      judge and server for bot-programming contests in any game
      Turnir builds and confines entries, plays their games, and publishes results
      that anybody can verify. An organiser can bring a game of their own. Two are
      built in, each with a champion: Mines, a kind of Minesweeper, and E-XO, which
      is five in a row with gravity.
    suggests: [g++, mono-devel, python3, default-jdk-headless, lua5.4, lua-socket, fp-compiler, golang-go, rustc, nodejs]
    contents:
      - { src: LICENSE, dst: /usr/share/doc/turnir/copyright }
      - { src: NOTICES, dst: /usr/share/doc/turnir/NOTICES }
      - { src: README.md, dst: /usr/share/doc/turnir/README.md }
      - { src: docs/*.md, dst: /usr/share/doc/turnir/docs/ }
      - { src: docs/*.png, dst: /usr/share/doc/turnir/docs/ }
      - { src: docs/*.txt, dst: /usr/share/doc/turnir/docs/ }
      - { src: build/man/*.1.gz, dst: /usr/share/man/man1/ }
      - { src: build/turnir.bash, dst: /usr/share/bash-completion/completions/turnir }
      - { src: build/turnir.fish, dst: /usr/share/fish/vendor_completions.d/turnir.fish }
      - { src: build/turnir.zsh, dst: /usr/share/zsh/vendor-completions/_turnir }
      - { src: internal/packaging/turnir.service, dst: /usr/lib/systemd/system/turnir.service }

release:
  disable: true
