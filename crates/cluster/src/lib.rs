//! Kubernetes objects over time: controllers, the clock, eviction and events.
