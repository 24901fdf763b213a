//! The exact arithmetic: every plugin's score for one node, beside its closest rival's.

use std::cmp::Reverse;

use placement::{NodeTrace, Score, Trace};
use words::Words;
use yew::prelude::*;

use crate::workbench::controls::prose;

pub(super) fn table(words: &Words, trace: &Trace, node: &NodeTrace) -> Option<Html> {
    node.scores.first()?;
    let others = trace.nodes.iter().filter(|other| other.feasible() && other.node.name != node.node.name);
    let rival = others.min_by_key(|other| Reverse(other.total));
    let row = |score: &Score| {
        let theirs = rival.map(|rival| rival.score(score.plugin));
        let class = classes!(theirs.is_some_and(|theirs| theirs != score.weighted).then_some("differs"));
        html! {
            <tr>
                <th scope="row">
                    { score.plugin.name() }<small>{ prose(words.plugin(score.plugin)) }</small>
                </th>
                <td>{ score.raw }</td>
                <td>{ score.normalized }</td>
                <td>{ format!("× {}", score.plugin.weight()) }</td>
                <td class={class.clone()}>{ score.weighted }</td>
                { theirs.map(|theirs| html!(<td {class}>{ theirs }</td>)) }
            </tr>
        }
    };
    let fixed =
        ["plugin", "raw", "normalized", "weight"].map(|id| words.say(&format!("workbench-score-{id}")));
    let headings =
        fixed.into_iter().chain([node].into_iter().chain(rival).map(|node| node.node.name.clone()));
    Some(html! {
        <details class="plugins">
            <summary>{ words.say_with("workbench-score-all", &[("total", node.total.into())]) }</summary>
            <div tabindex="0" role="group" aria-label={words.say("workbench-score-plugin")}>
                <table>
                    <thead><tr>for heading in headings { <th scope="col">{ heading }</th> }</tr></thead>
                    <tbody>{ for node.scores.iter().map(row) }</tbody>
                    <tfoot>
                        <tr>
                            <th scope="row" colspan="4">{ words.say("workbench-score-total") }</th>
                            for node in [node].into_iter().chain(rival) { <td>{ node.total }</td> }
                        </tr>
                    </tfoot>
                </table>
            </div>
            <p>{ words.say("workbench-score-about") }</p>
        </details>
    })
}
