"""A pause, or another clock, that everyone present agrees on in mid-match."""
