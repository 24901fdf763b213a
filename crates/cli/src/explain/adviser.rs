//! The fixes of one run, which share one allowance of trials.

use std::cell::RefCell;

use advice::{Allowance, Fixes};
use cluster::{Cluster, Key};
use futures_lite::future::block_on;
use kubectl::{Files, Shell};

pub(super) struct Adviser {
    shell: Shell,
    allowance: RefCell<Allowance>,
}

impl Adviser {
    pub(super) fn new(cluster: Cluster) -> Self {
        Self { shell: Shell::new(cluster, Files::new()), allowance: RefCell::default() }
    }

    pub(super) fn cluster(&self) -> &Cluster {
        &self.shell.cluster
    }

    pub(super) fn fixes(&self, key: &Key, node: Option<&str>) -> Fixes {
        block_on(self.allowance.borrow_mut().fixes(&self.shell, key, node))
    }
}
