//! The exact arithmetic: every plugin's score for one node, beside its closest rival's.

use words::Words;
use workbench::view::{ScoreRow, ScoreTable};
use yew::prelude::*;

use crate::controls::prose;

pub(super) fn table(words: &Words, ScoreTable { nodes, rows }: &ScoreTable) -> Html {
    let fixed =
        ["plugin", "raw", "normalized", "weight"].map(|id| words.say(&format!("workbench-score-{id}")));
    let headings = fixed.iter().chain(nodes.iter().map(|(name, _)| name));
    let total = nodes.first().map_or(0, |(_, total)| *total);
    html! {
        <details class="plugins">
            <summary>{ words.say_with("workbench-score-all", &[("total", total.into())]) }</summary>
            <div tabindex="0" role="group" aria-label={words.say("workbench-score-plugin")}>
                <table>
                    <thead><tr>for heading in headings { <th scope="col">{ heading }</th> }</tr></thead>
                    <tbody>{ for rows.iter().map(row) }</tbody>
                    <tfoot>
                        <tr>
                            <th scope="row" colspan="4">{ words.say("workbench-score-total") }</th>
                            for (_, total) in nodes { <td>{ total }</td> }
                        </tr>
                    </tfoot>
                </table>
            </div>
            <p>{ words.say("workbench-score-about") }</p>
        </details>
    }
}

fn row(score: &ScoreRow) -> Html {
    let class = classes!(score.rival.is_some_and(|theirs| theirs != score.weighted).then_some("differs"));
    html! {
        <tr>
            <th scope="row">{ &score.plugin }<small>{ prose(&score.about) }</small></th>
            <td>{ score.raw }</td>
            <td>{ score.normalized }</td>
            <td>{ format!("× {}", score.weight) }</td>
            <td class={class.clone()}>{ score.weighted }</td>
            { score.rival.map(|theirs| html!(<td {class}>{ theirs }</td>)) }
        </tr>
    }
}
