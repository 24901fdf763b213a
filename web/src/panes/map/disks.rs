//! Volumes and claims, for the map, the steps and a lesson's figures.

use words::Words;
use workbench::view::{Disk, Disks, Shelf};
use yew::prelude::*;

use crate::controls::prose;
use crate::icon::Icon;

/// `label` is for a group that is not simply the disks of what it stands in.
pub(super) fn disks(words: &Words, Disks { shown, total }: &Disks, label: Option<String>) -> Html {
    html! {
        if *total > 0 {
            <div class="disks" role="group" aria-label={label.unwrap_or_else(|| words.say("workbench-disks"))}>
                { for shown.iter().map(|it| disk(words, it)) }
                if *total > shown.len() {
                    <span class="muted">{ format!("+{}", total - shown.len()) }</span>
                }
            </div>
        }
    }
}

pub(in crate::panes) fn claims(words: &Words, claims: &Disks) -> Html {
    disks(words, claims, Some(words.say("workbench-claims")))
}

pub(in crate::panes) fn shelves(words: &Words, shelves: &[Shelf]) -> Html {
    html! {
        for Shelf { title, disks: own } in shelves {
            <div class="shelf"><b aria-hidden="true">{ title }</b>{ disks(words, own, Some(title.clone())) }</div>
        }
    }
}

fn disk(words: &Words, disk: &Disk) -> Html {
    let marks =
        [(disk.is_claim, "claim"), (disk.is_own, "own"), (disk.blamed, "blamed"), (disk.previewed, "ghost")];
    let title = match disk.previewed {
        true => words.say_with("workbench-map-ghost", &[("pod", (&disk.name).into())]),
        false => disk.name.clone(),
    };
    html! {
        <span class={classes!("disk", marks.map(|(holds, class)| holds.then_some(class)))} {title}>
            if disk.blamed {
                <span class="tick fails" role="img" aria-label={words.say("workbench-disk-blamed")}>{ Icon::Cross.html() }</span>
            }
            if disk.is_claim {
                <span>{ words.say("workbench-claim") }</span>
            } else {
                { Icon::Disk.html() }
            }
            <b>{ &disk.label }</b>
            <span>{ &disk.size }</span>
            <span>{ prose(&disk.state) }</span>
            { disk.tied_to.as_deref().map(|text| html!(<span>{ prose(text) }</span>)) }
            if disk.is_own {
                <i>{ words.say("workbench-disk-own") }</i>
            }
        </span>
    }
}
