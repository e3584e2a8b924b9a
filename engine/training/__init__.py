"""Makes the files in engine/weights by self-play. Nothing here is needed to play."""
