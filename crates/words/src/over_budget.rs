//! What some work asked too much of.

use budget::{Exceeded, LONGEST_RANGE};

use crate::{Sentence, Words};

impl Words {
    /// `id` is the sentence that says what was stopped. Its hint says why.
    pub(crate) fn over_budget(&self, id: &str, exceeded: Exceeded) -> Sentence {
        let why = match exceeded {
            Exceeded::Steps => self.say("cluster-too-much-work"),
            Exceeded::Memory => self.say("cluster-too-much-memory"),
            Exceeded::Nesting => self.say("cluster-too-deep"),
            Exceeded::Range => self.say_with("cluster-range-too-long", &[("limit", LONGEST_RANGE.into())]),
        };
        Sentence { text: self.say(id), hint: Some(why) }
    }
}
