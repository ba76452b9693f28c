"""The command line: `train`, `prove` and `separable`."""
