"""The pages of a review. They may show any card of the match, so every one is secret."""
