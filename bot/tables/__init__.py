"""Tables as plain values: seats, options, what a host may do, and a finished match."""
