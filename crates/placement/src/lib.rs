//! The default profile of kube-scheduler 1.34.
