//! What the recordings of real Kubernetes can't show: kubelets, long waits, snapshots and limits.
#![cfg(test)]

mod api;
mod departures;
mod kubelet;
mod lab;
mod power;
mod restore;
mod runaway;
mod scheduling;
mod stand_ins;
mod storage;
mod workloads;
