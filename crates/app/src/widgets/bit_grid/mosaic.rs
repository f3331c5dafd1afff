use yew::prelude::*;

/// A small picture of a pattern such as "101/0x1". A 1 is dark, and an x is the one that matters.
pub fn mosaic(pattern: &str) -> Html {
    let tiles = |kind: char| {
        let mut path = String::new();
        for (y, row) in pattern.split('/').enumerate() {
            for (x, _) in row.match_indices(kind) {
                path += &format!("M{} {}h8v8h-8z", x * 10 + 1, y * 10 + 1);
            }
        }
        path
    };
    let (width, height) = (pattern.find('/').unwrap_or(pattern.len()), pattern.split('/').count());
    html! {
        <svg class="mosaic" viewBox={format!("0 0 {width}0 {height}0")} aria-hidden="true">
            <path d={tiles('0')} />
            <path class="dark" d={tiles('1')} />
            <path class="odd-one" d={tiles('x')} />
        </svg>
    }
}

/// A small picture of the Hamming code's three circles.
pub fn circles() -> Html {
    let groups = [("g0", "21", "13"), ("g1", "15", "23"), ("g2", "27", "23")];
    let circles = groups.map(|(class, cx, cy)| html!(<circle {class} {cx} {cy} r="11.5" />));
    html!(<svg class="overlapping" viewBox="0 0 42 36" aria-hidden="true">{for circles}</svg>)
}
