#!/bin/bash
# Fuzzes the readers of files and of saved states with libFuzzer under ASan and UBSan.
# usage: scripts/fuzz.sh [SECONDS [READER...]]    SECONDS is for each reader; 0 only builds
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
out=$root/build/fuzz
seconds=${1:-600}
readers=("${@:2}")
[ ${#readers[@]} -gt 0 ] || readers=(effect state cocos2d solar2d starling egret libgdx pixi phaser godot)

cmake -S "$root/tests/fuzz" -B "$out" -G Ninja -DCMAKE_C_COMPILER=clang -DCMAKE_CXX_COMPILER=clang++
cmake --build "$out" --parallel "${JOBS:-$(nproc)}"
[ "$seconds" != 0 ] || exit 0

status=0
for reader in "${readers[@]}"; do
    program=("$out/fuzz_readers" "--reader=$reader" -dict="$root/tests/fuzz/words.dict" -max_len=16384)
    case $reader in
    state) seeds=() program=("$out/fuzz_states" -max_len=64) ;;
    effect) seeds=("$root"/tests/data/version1/*.json) ;;
    cocos2d) seeds=("$root"/tests/data/foreign/*.plist) ;;
    starling) seeds=("$root"/tests/data/foreign/*.pex) ;;
    libgdx) seeds=("$root"/tests/data/foreign/*.p) ;;
    godot) seeds=("$root"/tests/data/godot[34]/*.tscn) ;;
    solar2d | egret | pixi | phaser) seeds=("$root"/tests/data/foreign/*.json) ;;
    *) echo "The readers are effect, state, cocos2d, solar2d, starling, egret, libgdx, pixi, phaser and godot." >&2 && exit 2 ;;
    esac
    mkdir -p "$out/inputs/$reader"
    [ ${#seeds[@]} = 0 ] || cp "${seeds[@]}" "$out/inputs/$reader"
    "${program[@]}" "$out/inputs/$reader" -max_total_time="$seconds" -timeout=120 -rss_limit_mb=2048 \
        -print_final_stats=1 -artifact_prefix="$out/$reader-" || status=1
done
[ $status = 0 ] || echo "Each input that failed is kept in $out. Make it a test." >&2
exit $status
