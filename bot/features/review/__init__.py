"""Reviews of finished matches, worked out behind live play."""
