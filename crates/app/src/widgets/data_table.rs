use yew::prelude::*;

use super::prose::say;

/// An ordinary table, which scrolls in its own frame. The first cell of each row heads it.
pub fn data_table(
    class: &'static str,
    name: impl Into<AttrValue>,
    headings: impl IntoIterator<Item = impl AsRef<str>>,
    rows: impl IntoIterator<Item = Vec<Html>>,
) -> Html {
    let cell = |(index, cell): (usize, Html)| {
        if index == 0 { html!(<th scope="row">{cell}</th>) } else { html!(<td>{cell}</td>) }
    };
    html! {
        <div class={classes!("grid", "card", class)} role="region" aria-label={name.into()} tabindex="0">
            <table>
                <thead><tr>for heading in headings { <th scope="col">{say(heading)}</th> }</tr></thead>
                <tbody>for row in rows { <tr>{for row.into_iter().enumerate().map(cell)}</tr> }</tbody>
            </table>
        </div>
    }
}
