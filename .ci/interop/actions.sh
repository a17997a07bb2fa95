# shellcheck shell=bash
# actionlint checks the students' workflow, and jq is what that workflow runs.
[ -x "$TOOLS/actions/bin/actionlint" ] || micromamba create -y -q -p "$TOOLS/actions" -c conda-forge 'actionlint=1.7' 'jq=1.8'
export PATH=$PATH:$TOOLS/actions/bin
