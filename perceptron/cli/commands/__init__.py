"""Each command's help, options and report. Its `run` returns a status and an answer."""
