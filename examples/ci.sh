#!/bin/sh
# Two CI jobs with a person's approval between them. Each has a fresh clone; only the folder $STATE passes between.
set -eu

case "$1" in
  plan) # Exit code 3 means that the session waits at a gate, as it should here.
    plangate plan "$GOAL" --state-dir "$STATE" || test $? -eq 3
    plangate status --state-dir "$STATE" --json >"$STATE/status.json"
    ;;
  execute) # Let the CI system start this job only once $APPROVER has read the first one's output and agreed.
    question=$(node -p 'JSON.parse(fs.readFileSync(0)).questions[0].id' <"$STATE/status.json")
    plangate answer "$question" execute --by "$APPROVER" --state-dir "$STATE"
    plangate run --state-dir "$STATE" --branch "$BRANCH"
    git push origin "$BRANCH"
    ;;
esac
