version: "2"
linters:
  default: standard
  enable: [copyloopvar, errorlint, gocritic, intrange, misspell, nilerr, revive, unconvert, unparam, usestdlibvars, wastedassign]
  exclusions:
    rules:
      # The vocabulary of move lists has words of other languages.
      - {path: vocabulary\.go|check_test\.go|wordings_test\.go|language_test\.go, linters: [misspell]}
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
