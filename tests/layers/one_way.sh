#!/usr/bin/env bash
# Prints the folders in the order in which they build on each other, and fails if their includes form a circle.
set -euo pipefail
grep -rEo '^#include "[a-z_]+/' engine app/explorer/*/ |
    sed -E 's|^(engine\|app/explorer)/+([a-z_]+)/.*"([a-z_]+)/$|\3 \2|' | tsort
