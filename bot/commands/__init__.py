"""The commands of the `carteado` command line."""
