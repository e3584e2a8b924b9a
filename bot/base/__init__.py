"""What every other package needs: time, errors, settings, logs, metrics and words."""
