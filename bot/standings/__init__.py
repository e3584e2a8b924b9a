"""Results, ratings and what is made of them."""
