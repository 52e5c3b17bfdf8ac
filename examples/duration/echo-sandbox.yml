project: { path: examples/duration }
