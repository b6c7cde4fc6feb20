#!/bin/sh
# Usage: fuzz/run.sh TARGET [SECONDS]. Seeds the target's corpus, builds it and runs it.
set -eu
cd "$(dirname "$0")"
node prepare.js "$1"
exec cargo fuzz run --fuzz-dir . --sanitizer none --debug-assertions --codegen-units 16 "$1" -- \
  -dict="corpus/$1.dict" -max_total_time="${2:-600}" -timeout=10 -max_len=8192 -len_control=0 -print_final_stats=1
