//! The lines that a real cluster prints on one run and not on the next. The rest of their steps is compared.

pub(crate) struct Race {
    pub script: &'static str,
    pub command: &'static str,
    /// A pattern for the lines that are left out, on both sides.
    pub lines: &'static str,
}

pub(crate) const RACES: &[Race] = &[
    // The taint eviction controller and the DaemonSet's both delete the pod. The second says so only if it hasn't yet
    // seen that the first has.
    Race { script: "daemon-set-and-taints", command: "kubectl describe ds agent", lines: "SuccessfulDelete" },
    // The second eviction is refused once, unless the first pod's replacement is ready before it is asked for.
    Race {
        script: "drain-with-budgets",
        command: "kubectl drain node-a --timeout=12s",
        lines: "^evicting pod|will retry after",
    },
    // The controller deletes a pod a second time if it looks again before it has heard of its own first deletion.
    Race {
        script: "stateful-set-stuck-update",
        command: "kubectl describe sts db",
        lines: "SuccessfulDelete",
    },
];
