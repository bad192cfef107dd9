# Checks each push and pull request against what came before it, and publishes the report.
name: Balance
on: [push, pull_request]
permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with: { fetch-depth: 0, submodules: true, persist-credentials: false }
      - run: pipx install ./tsrules/codegen
      - name: Check
        env:
          BEFORE: ${{ github.event.pull_request.base.sha || github.event.before }}
        run: |
          git cat-file -e "$BEFORE^{commit}" || BEFORE=HEAD # a new branch, or a forced push
          tsrules check --since "$BEFORE" --report report.html --report report.md
      - if: ${{ !cancelled() && hashFiles('report.md') != '' }}
        run: cat report.md >> "$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() && hashFiles('report.html') != '' }}
        uses: actions/upload-artifact@v4
        with: { name: balance-report, path: report.html }
