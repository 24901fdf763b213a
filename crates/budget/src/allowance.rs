//! What an input of some size is allowed, and running work within that.

use std::pin::pin;
use std::task::Poll;

use futures_lite::future::poll_fn;

use crate::Exceeded;
use crate::meter::{IN_FORCE, check, with};

/// What the shortest input may take. WebAssembly needs two to three times as long for a step as a native build.
const STEPS: u64 = 600_000_000;
const STEPS_PER_BYTE: u64 = 10_000;
const MEMORY: u64 = 96 << 20;
const MEMORY_PER_BYTE: u64 = 2_048;
/// For the commands that follow one that used up all the steps.
const SPARE_STEPS: u64 = 100_000_000;
const PATIENT_MEMORY: u64 = 1 << 30;

/// The steps and the memory that are left for one input: a command, a script, a link, an exercise or a course.
#[derive(Clone, Debug)]
pub struct Budget {
    pub(crate) steps: u64,
    pub(crate) spent: u64,
    spare_steps: u64,
    pub(crate) memory: u64,
    /// More memory, for what is not kept.
    pub(crate) passing_memory: u64,
    pub(crate) kept: u64,
    pub(crate) held: u64,
    /// The highest count so far of each kind of [`Growth`].
    pub(crate) records: [usize; 4],
    pub(crate) exceeded: Option<Exceeded>,
}

/// What a cluster grows by. Kubernetes' own limits bound each, so growth is paid for once, however short the input.
#[derive(Clone, Copy, Debug)]
pub enum Growth {
    Nodes,
    Pods,
    PlacedPods,
    Claims,
}

impl Budget {
    /// Every pod is tried on every node, so the steps grow with the square of the input.
    pub fn for_input(bytes: usize) -> Self {
        let bytes = bytes as u64;
        Self {
            steps: bytes.saturating_mul(STEPS_PER_BYTE + 4 * bytes).saturating_add(STEPS),
            spent: 0,
            spare_steps: SPARE_STEPS,
            memory: MEMORY + bytes * MEMORY_PER_BYTE,
            passing_memory: 0,
            kept: 0,
            held: 0,
            records: [0; 4],
            exceeded: None,
        }
    }

    /// For work that only a native build does, which takes more steps in the same time.
    pub fn native(self) -> Self {
        Self { steps: self.steps.saturating_add(STEPS / 3), ..self }
    }

    /// For work that its owner has asked for in full, and can stop. Only memory bounds it.
    pub fn patient(self) -> Self {
        Self { steps: u64::MAX, memory: self.memory.max(PATIENT_MEMORY), ..self }
    }

    /// Does `work` with this budget in force, in place of any other.
    ///
    /// Work that exceeds it is dropped and gives its memory back. Its steps stay spent, but for a few spare ones,
    /// so that a script can still look at the cluster after a command that ran away.
    pub async fn run<T>(&mut self, work: impl Future<Output = T>) -> Result<T, Exceeded> {
        let kept = self.kept;
        let mut work = pin!(until_exceeded(work));
        let outcome = poll_fn(|context| {
            let outer = IN_FORCE.replace(Some(self.clone()));
            let poll = work.as_mut().poll(context);
            if let Some(used) = IN_FORCE.replace(outer) {
                *self = used;
            }
            poll
        })
        .await;
        (self.held, self.exceeded) = (0, None);
        if outcome.is_err() {
            self.spare_steps /= 2;
            (self.steps, self.kept) = (self.steps.max(self.spare_steps), kept);
        }
        outcome
    }
}

/// Does `work` as a part of the work whose budget is in force. If there is none, it has `own`.
pub async fn bounded<T>(own: &mut Budget, work: impl Future<Output = T>) -> Result<T, Exceeded> {
    // Boxed, so that the two ways don't each hold a copy of it.
    let work = Box::pin(work);
    if with(|_| ()).is_none() {
        return own.run(work).await;
    }
    let outcome = until_exceeded(work).await;
    // Neither of these uses anything up, so the rest of the whole can go on.
    with(|budget| {
        budget.exceeded.take_if(|exceeded| matches!(exceeded, Exceeded::Nesting | Exceeded::Range))
    });
    outcome
}

async fn until_exceeded<T>(work: impl Future<Output = T>) -> Result<T, Exceeded> {
    let mut work = pin!(work);
    poll_fn(|context| {
        let poll = work.as_mut().poll(context);
        check().map_or_else(|exceeded| Poll::Ready(Err(exceeded)), |()| poll.map(Ok))
    })
    .await
}
