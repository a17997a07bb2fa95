# Grades each push, and shows the score on the run's summary page. A low score
# does not fail the run. The grade that counts is your instructor's.
name: Grade

on: [push, workflow_dispatch]

permissions:
  contents: read

jobs:
  grade:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - name: Check the exercises
        # Status 1 only means that some exercise does not pass yet.
        run: go tool workbook check --json > results.json || [ $? -eq 1 ]
      - name: Show the score
        run: |
          jq --exit-status --raw-output '
            "## \(.score) of \(.max_score) points", "",
            "| Lesson | Exercise | Status | Points |", "|---|---|---|--:|",
            (.exercises[] | "| \(.lesson) | \(.id) | \(.status) | \(.score) / \(.max_score) |"), "",
            "To see each failure: `go tool workbook check --seed \(.seed)`"
          ' results.json >> "$GITHUB_STEP_SUMMARY"
