#!/usr/bin/env bash
# Composes layers/ into tiles/.
# Needs rsvg-convert, pngquant, optipng and the Noto Sans font.
set -euo pipefail
cd "$(dirname "$0")"

# The plain grounds are of middle lightness, so that both sides stand out without hue.
declare -A glaze=([sand]='#d6b274' [faience]='#4db0ab' [house]='#27479e' [water]='#1673d1')
declare -A shape=([dark]=cone [light]=spool)
ink='#24130c' gold='#f7cd5c' white='#ffffff'

# layer NAME [COLOUR [TRANSFORM]]. Layers are 22 units square: a unit is a pixel in chat.
layer() { echo "<g color='${2:-$ink}' transform='${3:-scale(1)}'>$(<"layers/$1.svg")</g>"; }

ground() { layer ground "${glaze[$1]:-${glaze[house]}}"; }

# piece SIDE GROUND [TRANSFORM]. The cone needs a pale edge on a house's dark ground.
piece() {
    local edge=$ink
    [[ $1 == light || $2 == sand || $2 == faience ]] || edge=$white
    layer "${shape[$1]}" "$edge" "${3:-}"
}

# Faint enough that the pieces stand out from the numbers.
number() {
    echo "<text x='11' y='15.4' text-anchor='middle' font-family='Noto Sans' font-weight='600'" \
        "font-size='12' letter-spacing='-.4' fill='$ink' opacity='.62'>$1</text>"
}

# png FILE WIDTH HEIGHT PIXELS_WIDE COLOURS, from SVG elements on standard input.
png() {
    echo "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 $2 $3'>$(cat)</svg>" |
        rsvg-convert --width "$4" | pngquant --nofs "$5" - >"$1"
    optipng -quiet -strip all "$1"
}

# tile NAME LAYER...
tile() { png "tiles/$1.png" 22 22 128 64 <<<"${*:2}"; }

# square NAME GROUND LAYER..., with and without the mark. The layers shrink to clear it.
square() {
    tile "$@"
    tile "$1-marked" "$2" "$(layer mark)" "<g transform='translate(1.3 1.3) scale(.88)'>${*:3}</g>"
}

mkdir -p tiles
rm -f tiles/*.png

square empty-27 "$(ground water)" "$(layer sign-27 "$white")"
for n in {1..14} {16..25}; do
    ((n % 2)) && on=sand || on=faience
    square "empty-$n" "$(ground $on)" "$(number "$n")"
done
for side in dark light; do
    tile "side-$side" "$(piece $side house)"
done
for on in sand faience; do
    for side in dark light; do
        square "$side-$on" "$(ground $on)" "$(piece $side $on 'translate(2.2 1.65) scale(.8 .85)')"
    done
done
for on in 15 26 28 29 30; do
    square "empty-$on" "$(ground $on)" "$(layer sign-$on "$gold")"
    for side in dark light; do
        square "$side-$on" "$(ground $on)" "$(layer sign-$on "$gold" 'translate(11 1) scale(.5)')" \
            "$(piece $side $on 'translate(.7 5.6) scale(.6 .7)')"
    done
done
for on in sand faience house; do
    for n in 1 2 3 4 5; do
        tile "dark$n-$on" "$(ground $on)" "$(piece dark $on)" "$(layer digit-$n "$white" 'translate(0 2.2)')"
        tile "light$n-$on" "$(ground $on)" "$(piece light $on)" "$(layer digit-$n "$ink" 'translate(.55 .55) scale(.95)')"
    done
done
for face in up down; do
    tile "stick-long-$face" "$(layer stick-$face)"
    tile "stick-short-$face" "$(layer stick-$face "$ink" 'translate(0 8) scale(1 .636)')"
done
