# Checks each pull request against its base branch, and publishes the report.
name: Balance

on: pull_request

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/checkout@v4
        with:
          ref: ${{ github.event.pull_request.base.sha }}
          path: base
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"

      - name: Install tsrules
        env:
          TSRULES_GIT_URL: ${{ vars.TSRULES_GIT_URL }}
        run: pip install "git+${TSRULES_GIT_URL:?set this repository variable}#subdirectory=codegen"

      - name: Check
        run: >
          tsrules check rules.ini patch.ini --art art.ini --checks balance.cpp
          --baseline base/rules.ini --baseline base/patch.ini --baseline-art base/art.ini
          --report report.html --report report.md

      - name: Show the changes on the run's page
        if: ${{ !cancelled() && hashFiles('report.md') != '' }}
        run: cat report.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() && hashFiles('report.html') != '' }}
        with:
          name: balance-report
          path: report.html
