"""The score that rematches keep, and the series of three or five that it may decide."""
