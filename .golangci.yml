version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - errorlint
    - gocritic
    - misspell
    - modernize
    - nolintlint
    - revive
    - unconvert
    - unparam
  settings:
    gocritic:
      disabled-checks:
        - appendAssign # reusing one slice's memory for another is deliberate here
  exclusions:
    presets:
      - std-error-handling
    rules:
      # The contest fixes the kits' names, and they must build with an older Go.
      - path: _kits/
        linters: [revive, modernize, unparam]
formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes:
        - turnir
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
